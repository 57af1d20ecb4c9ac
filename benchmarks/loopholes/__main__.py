import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from arena.engine import CURRENT_RULES
from benchmarks import loopholes
from benchmarks.balance import STATIC, TARGETS
from benchmarks.report import make_parser, report

GOALS = {
    "bot": TARGETS["script_against_bot.*"],
    "crowd": TARGETS["script_among_bots.*"],
    "everyone": TARGETS["script_against_its_best_rival.*"],
}
SEARCH = """
const [rules, {{ Search }}] = await Promise.all([import({rules!r}), import({search!r})]);
const search = new Search(rules, {goal!r}, {seed}), endsAt = Date.now() + {ms};
let generations = 0;
do search.breed(); while (++generations < {generations} && Date.now() < endsAt);
const {{ patterns, rounds }} = search;
console.log(JSON.stringify({{ generations, patterns, rounds, ...search.champion({final_rounds}) }}));
"""


def search(goal: str, seed: int, minutes: float, generations: int, final_rounds: int) -> dict[str, Any]:
    script = SEARCH.format(
        rules=(STATIC / f"arena/rules/v{CURRENT_RULES}/index.js").as_uri(),
        search=Path(__file__).with_name("search.js").resolve().as_uri(),
        goal=goal,
        seed=seed,
        ms=60_000 * minutes,
        generations=generations,
        final_rounds=final_rounds,
    )
    found = json.loads(subprocess.check_output(["node", "--input-type=module"], input=script, text=True))
    return {**found, "pattern": json.dumps(found["pattern"])}


def main() -> int:
    parser = make_parser("loopholes", loopholes.__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="in all, on one core")
    parser.add_argument(
        "--generations", type=int, default=10**9, help="stop here, to repeat an earlier search"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--final-rounds", type=int, default=600, help="fresh rounds, to measure the best pattern"
    )
    parser.add_argument("--only", choices=GOALS)
    options = parser.parse_args()
    if not shutil.which("node"):
        raise SystemExit("This benchmark needs Node on PATH.")
    goals = [options.only] if options.only else list(GOALS)
    minutes = options.minutes / len(goals)
    figures = {
        goal: search(goal, options.seed, minutes, options.generations, options.final_rounds) for goal in goals
    }
    return report(figures, {f"{goal}.wins": GOALS[goal] for goal in goals}, as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
