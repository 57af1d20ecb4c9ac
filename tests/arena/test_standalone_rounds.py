"""A round needs no room and no account, and its verdict is a signal."""

import pytest

from accounts.models import OwnedPet
from arena.models import Player, Round, player_of
from arena.rooms import actions, people, presence
from arena.rounds import input_log, referee
from arena.rounds.launch import Entrant, launch_round
from arena.signals import round_settled
from arena.sweep import sweep
from tests.support.rooms import FORFEIT, PROCESS, act, end_epoch, end_with_win, room_of

pytestmark = pytest.mark.usefixtures("pets")


@pytest.fixture
def verdicts():
    heard = []

    def listen(**signal):
        heard.append((signal["round"].pk, signal["round"].status))

    round_settled.connect(listen)
    yield heard
    round_settled.disconnect(listen)


def test_a_round_without_a_room_is_played_out_and_judged(pets, alice, wait, client):
    copy = OwnedPet(pet=pets[0])
    round_ = launch_round([Entrant(copy, player_of(alice)), Entrant(copy, bot=3)])
    sweep()
    wait(6)
    sweep()
    assert round_.fighters.get(won=True).bot == 3
    assert client.get(round_.get_absolute_url()).status_code == 200


def test_the_setup_is_stored_at_launch_and_not_worked_out_again(alice):
    room = room_of(alice, bots=1)
    act(room, actions.launch, alice)
    setup = room.round.setup
    room.round.fighters.update(power=1)
    assert Round.objects.get().setup == setup


def test_the_verdict_is_announced_once(alice, bob, verdicts, wait):
    round_ = end_with_win(room_of(alice, bob), alice, winner=bob)
    referee.judge(round_.pk)
    referee.judge(round_.pk)
    wait(6)
    sweep()
    assert verdicts == [(round_.pk, Round.Status.JUDGED)]


def test_one_round_that_fails_settles_nothing_and_does_not_stop_the_others(alice, bob, wait):
    bad, good = (end_with_win(room_of(user, bots=1), user, winner=user) for user in (alice, bob))

    def fail(**signal):
        if signal["round"] == bad:
            raise RuntimeError("a receiver is broken")

    wait(6)
    round_settled.connect(fail)
    try:
        sweep()
    finally:
        round_settled.disconnect(fail)
    assert dict(Round.objects.values_list("pk", "status")) == {bad.pk: "ended", good.pk: "judged"}
    assert (alice.ledger.count(), bob.ledger.count()) == (0, 1)
    sweep()
    assert alice.ledger.count() == 1


def test_a_player_without_an_account_can_sit_host_win_and_be_removed(alice):
    room, visitor = room_of(alice), Player.objects.create(nickname="Pip")
    act(room, presence.arrive, presence.Arrival("pip", visitor), PROCESS)
    act(room, actions.launch, alice)
    end_epoch(room)
    assert room.round.host_slot == 1
    end_epoch(room, input_log.entry(0, 0, FORFEIT), 3, over=True)
    referee.judge(room.round.pk)
    winner = room.round.fighters.get(won=True)
    assert (winner.name, winner.points) == ("~Pip", 0)
    act(room, people.remove, alice, visitor.pk)
    assert list(room.removed.all()) == [visitor]
