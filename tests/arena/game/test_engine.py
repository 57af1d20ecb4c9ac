import json
import re
import shutil

import pytest
from django.conf import settings

from arena import engine
from foundation.errors import Refusal
from tests.arena.game.bout import FORFEIT, Rules, fighter, random_round

DUEL = {"seed": 1, "fighters": [fighter(), fighter()]}


def test_the_server_reads_the_outcome_from_the_rules():
    outcome = engine.replay(1, DUEL, [(200, 0, FORFEIT)])
    assert (outcome.winner, outcome.ticks) == (1, 201)
    assert outcome.fighters == (engine.Placing(2, 0, 0, 201), engine.Placing(1, 0, 0, None))
    assert json.loads(outcome.state)["over"] is True


@pytest.mark.parametrize("name", ["TICK_RATE", "MAX_TICKS", "MAX_FIGHTERS"])
@pytest.mark.parametrize("version", range(1, engine.CURRENT_RULES + 1))
def test_python_and_the_rules_agree_on_their_constants(version, name):
    assert getattr(engine, name) == getattr(Rules(version), name)


def test_keys_that_the_rules_do_not_know_change_nothing():
    padded = {"seed": 1, "room": "R7K2", "fighters": [fighter() | {"handle": "alice", "health": 999}] * 2}
    assert engine.replay(1, padded, []) == engine.replay(1, DUEL, [])


@pytest.mark.parametrize(
    ("version", "setup", "log", "message"),
    [
        (99, DUEL, [], "no version 99"),
        (1, {"seed": 1, "fighters": [fighter()]}, [], "2 to 8 fighters, not 1"),
        (1, {"seed": 1, "fighters": [fighter()] * 9}, [], "2 to 8 fighters, not 9"),
        (1, DUEL, [[0, 0, 0]] * (engine.MAX_LOG_ENTRIES + 1), "at most 48000 entries"),
    ],
    ids=["version", "too few", "too many", "long log"],
)
def test_a_round_that_cannot_be_replayed_is_refused_with_the_reason(version, setup, log, message):
    with pytest.raises(Refusal, match=message):
        engine.replay(version, setup, log)


def test_the_rules_load_where_no_package_json_says_that_they_are_modules(settings, tmp_path):
    expected = engine.replay(1, DUEL, [])
    shutil.copytree(settings.STATIC_DIR / "arena/rules", tmp_path / "arena/rules")
    settings.STATIC_DIR = tmp_path
    assert engine.replay(1, DUEL, []) == expected


def test_the_rules_use_no_clock_no_chance_and_no_inexact_maths():
    sources = list(settings.STATIC_DIR.glob("arena/rules/v*/index.js"))
    assert sources
    for source in sources:
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", source.read_text(), flags=re.DOTALL)
        assert set(re.findall(r"Math\.(\w+)", code)) <= {"abs", "imul", "max", "min", "sqrt"}, source
        assert not re.search(r"\*\*|\b(Date|performance|crypto|window|document|globalThis)\b", code), source


def test_the_state_is_all_integers_and_one_round_leaves_nothing_behind_for_the_next(rules):
    code = "return JSON.stringify(rules.replay(...values.round))"
    rules.run(code, round=random_round(6))
    state = rules.run(code, round=random_round(13))
    assert state == Rules().run(code, round=random_round(13))
    assert not re.search(r"\d\.\d|null", state)
