"""Alice and Bob against Cleo and Dan, under the real rules."""

import pytest

from arena import engine
from arena.rooms import actions
from arena.rounds import input_log, referee, samples
from harness.factories import make_user
from harness.head_start import brawl_log
from tests.support.rooms import FORFEIT, act, end_epoch, room_of

pytestmark = pytest.mark.usefixtures("pets")

ALICE, CLEO, BOB, DAN = range(4)


@pytest.fixture
def room(alice, bob):
    room = room_of(alice, make_user("cleo"), bob, make_user("dan"))
    act(room, actions.change_settings, alice, {"teams": 2})
    act(room, actions.launch, alice)
    room.round.setup["seed"] = 1
    room.round.save()
    return room


def finish(room, log, ticks, leavers, **more):
    """These slots leave, a tick apart. Returns the points of each winner."""
    log += b"".join(input_log.entry(ticks + at, slot, FORFEIT) for at, slot in enumerate(leavers))
    end_epoch(room, log, ticks + len(leavers) + 1, over=True, **more)
    referee.judge(room.round.pk)
    return dict(room.round.fighters.filter(won=True).values_list("slot", "points"))


def test_each_winner_is_paid_for_the_rivals_and_not_for_the_teammate(room, alice, bob, client):
    assert finish(room, *brawl_log(room.round), [CLEO, DAN]) == {ALICE: 125, BOB: 125}
    assert [user.ledger.get().amount for user in (alice, bob)] == [125, 125]
    assert "with bob vs cleo, dan" in client.get("/players/alice").text
    assert "Watch alice fight for team A" in client.get(room.round.get_absolute_url()).text


def test_a_teammate_who_never_touched_a_key_is_paid_as_for_beating_bots(room):
    log, ticks = brawl_log(room.round)
    log = b"".join(input_log.entry(*each) for each in input_log.entries(log) if each[1] != BOB)
    points = finish(room, log, ticks, [CLEO, DAN])
    assert points[BOB] == 10
    assert points[ALICE] >= 100
    assert "did not fight for" in room.round.fighters.get(slot=BOB).points_note


@pytest.mark.parametrize(("leavers", "winners"), [([], {ALICE, BOB}), ([BOB], {ALICE})])
def test_a_teammate_who_is_knocked_out_wins_too_unless_they_leave(room, client, leavers, winners):
    # Nobody fights, so everyone fades, and the frailest goes first.
    for slot, entry in enumerate(room.round.setup["fighters"]):
        entry["stats"]["stamina"] = 1 if slot == BOB else 99
    room.round.save()
    fell = engine.replay(room.round.rules, room.round.setup, []).fighters[BOB].out_tick
    assert finish(room, b"", fell + 1, [*leavers, CLEO, DAN]).keys() == winners
    assert room.round.fighters.get(slot=BOB).out_tick == fell
    assert (">Left<" if leavers else ">Won<") in client.get("/players/bob").text


def test_a_teammate_who_leaves_after_the_end_keeps_the_win(room):
    assert finish(room, b"", 10, [CLEO, DAN, BOB]).keys() == {ALICE, BOB}


def test_a_liar_does_not_share_in_their_teams_win(room):
    lie = samples.sample(5, BOB, b"not the state")
    assert finish(room, b"", 10, [CLEO, DAN], samples=lie).keys() == {ALICE}
