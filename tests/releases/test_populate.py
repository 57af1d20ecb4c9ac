"""The next release can be recorded."""

import json
import runpy

from tests.releases.recordings import FOLDER


def test_todays_code_fills_a_site_with_one_of_everything(transactional_db, tmp_path, monkeypatch):
    # It needs an easy bot to win once, which one that blunders into saws may never do.
    monkeypatch.setattr("arena.rounds.launch.random_arena", lambda: "ring")
    runpy.run_path(str(FOLDER / "populate.py"))["main"](tmp_path / "facts.json")
    facts = json.loads((tmp_path / "facts.json").read_text())
    assert {each["status"] for each in facts["rounds"].values()} == {"judged", "void", "ended"}
    assert {each["status"] for each in facts["purchases"].values()} == {"confirmed", "pending"}
    assert all(facts["values"].values())
