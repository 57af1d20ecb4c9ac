"""Hands trials to play.js, under Node if that is on PATH and otherwise under QuickJS."""

import json
import shutil
import subprocess
from datetime import date
from pathlib import Path

from arena.engine import CURRENT_RULES, load_rules
from pets.moves import MOVES, move_of
from solo.daily.drawing import draw
from solo.trials import PLAIN_STATS, Json, Trial

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MOST_TRIES = 700

UNDER_NODE = """
const [rules, {{ play }}] = await Promise.all([import({rules!r}), import({play!r})]);
console.log(JSON.stringify({jobs}.map((job) => play(rules, job))));
"""


def stage_job(trial: Trial, beginner_rounds: int, veteran_rounds: int) -> Json:
    setup = trial.setup(0, PLAIN_STATS, next(iter(MOVES)))
    return _job(setup, beginner_rounds, veteran_rounds) | {"isFixed": False}


def daily_job(day: date, beginner_rounds: int) -> Json:
    drawn = draw(day)
    setup = Trial.from_json(drawn).setup(drawn["seed"], PLAIN_STATS, move_of(drawn["lent"]))
    return _job(setup, beginner_rounds, 0) | {"isFixed": True}


def _job(setup: Json, beginner: int, veteran: int) -> Json:
    return {"setup": setup, "beginnerRounds": beginner, "veteranRounds": veteran, "mostTries": MOST_TRIES}


def play(jobs: list[Json]) -> list[Json]:
    if shutil.which("node"):
        rules = ROOT / f"static/arena/rules/v{CURRENT_RULES}/index.js"
        script = UNDER_NODE.format(
            rules=rules.as_uri(), play=(HERE / "play.js").as_uri(), jobs=json.dumps(jobs)
        )
        return list(
            json.loads(subprocess.check_output(["node", "--input-type=module"], input=script, text=True))
        )
    interpreter = load_rules(CURRENT_RULES, ROOT / "static")
    interpreter.import_as("gauntlet", HERE / "play.js")
    return list(interpreter.evaluate("values.jobs.map((job) => gauntlet.play(rules, job))", jobs=jobs))
