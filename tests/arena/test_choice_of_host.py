import pytest

from arena.rooms import actions
from arena.rounds import input_log, referee
from tests.support.rooms import FORFEIT, act, end_epoch, room_of

pytestmark = pytest.mark.usefixtures("pets")


def test_a_device_that_stalled_is_passed_over_in_later_rounds(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.launch, alice)
    assert room.round.host_slot == 0
    end_epoch(room)
    end_epoch(room, input_log.entry(0, 0, FORFEIT), 3, over=True)
    referee.judge(room.round.pk)
    room.refresh_from_db()
    act(room, actions.launch, alice)
    assert room.round.host_slot == 1
