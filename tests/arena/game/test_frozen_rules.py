"""Stored rounds replay through the rules that they were fought under, so a released version never changes.

Never edit released.json or recorded_rounds.jsonl to make a test pass. A change of behaviour belongs in a new version.
"""

import hashlib
import json
import re
from pathlib import Path

import pytest
from django.conf import settings

from arena import engine

RULES = settings.STATIC_DIR / "arena/rules"
RELEASED = json.loads((RULES / "released.json").read_text())
# The releases themselves played these.
RECORDED = list(map(json.loads, Path(__file__).with_name("recorded_rounds.jsonl").read_text().splitlines()))


def digest(round_):
    """Of its last state, and of snapshots along the way."""
    outcome = engine.replay(round_["rules"], round_["setup"], round_["log"], range(0, 6000, 500))
    return hashlib.sha256(outcome.state.encode() + b"".join(outcome.snapshots.values())).hexdigest()


@pytest.mark.parametrize("version", RELEASED)
def test_a_version_of_the_rules_is_exactly_as_it_was_released(version):
    assert hashlib.sha256((RULES / version / "index.js").read_bytes()).hexdigest() == RELEASED[version]


def test_only_the_newest_version_may_still_change():
    assert {f"v{version}" for version in range(1, engine.CURRENT_RULES)} <= set(RELEASED)
    assert {f"v{each['rules']}" for each in RECORDED} == set(RELEASED)


@pytest.mark.parametrize("round_", RECORDED, ids=lambda each: f"v{each['rules']}, {each['name']}")
def test_a_recorded_round_plays_as_it_did(round_):
    assert digest(round_) == round_["sha256"]


def test_the_source_plays_as_the_current_version_does(settings, tmp_path):
    rounds = [each | {"rules": engine.CURRENT_RULES} for each in RECORDED[-1:2:-4]]
    expected = list(map(digest, rounds))
    folder = tmp_path / "arena/rules"
    folder.mkdir(parents=True)
    (folder / "referee.js").symlink_to(RULES / "referee.js")
    (folder / f"v{engine.CURRENT_RULES}").symlink_to(RULES / "source")
    settings.STATIC_DIR = tmp_path
    assert list(map(digest, rounds)) == expected


@pytest.mark.parametrize("version", range(1, engine.CURRENT_RULES + 1))
def test_a_version_is_one_module_that_imports_nothing(version):
    (module,) = (RULES / f"v{version}").iterdir()
    assert not re.search(r"\bimport\b", module.read_text())


def test_only_the_loader_and_the_adapter_name_a_version():
    scripts = RULES.parent.rglob("*.js")
    naming = {path.name for path in scripts if re.search(r"""["'`][./\w]*/v\d""", path.read_text())}
    assert naming == {"load.js", "v1-adapter.js"}
