"""The released names do what they did, and not only import."""

import json
import runpy

from arena.models import Room
from tests.releases.recordings import FOLDER


def test_the_program_that_recorded_the_first_release_still_runs(transactional_db, tmp_path, monkeypatch):
    """It signs up, submits, buys, moderates and fights, all by the released names."""
    # It needs an easy bot to win once, which one that blunders into saws may never do.
    monkeypatch.setattr("arena.rounds.launch.random_arena", lambda: "ring")
    runpy.run_path(str(FOLDER / "populate.py"))["main"](tmp_path / "facts.json")
    facts = json.loads((tmp_path / "facts.json").read_text())
    assert {each["status"] for each in facts["rounds"].values()} == {"judged", "void", "ended"}
    assert {each["status"] for each in facts["purchases"].values()} == {"confirmed", "pending"}
    room = Room.objects.get(code=facts["room"]["code"])
    assert room.creator.handle == "opener"
    assert room.host_among(room.seats.all()).user.handle == "opener"
    assert [user.handle for user in room.barred.all()] == ["removed"]


def test_a_rooms_barred_list_still_holds_accounts(alice, bob):
    room = Room.objects.create(code="ABCD", is_public=False, creator=alice)
    room.barred.add(bob.pk)
    assert [player.user for player in room.removed.all()] == [bob]
    assert room.barred.filter(pk=bob.pk).exists()
    assert list(Room.objects.filter(barred=bob)) == [room]
    assert list(Room.objects.filter(barred=alice)) == []
    room.barred.set([alice, bob])
    room.barred.remove(bob)
    assert list(room.barred.all()) == [alice]
    room.barred.clear()
    assert room.barred.count() == 0
