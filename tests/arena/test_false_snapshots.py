"""The referee compares what hosts showed with its replay."""

import hashlib
import struct
from importlib import import_module

import pytest

from arena import engine
from arena.models import Round
from arena.rooms import actions
from arena.rounds import input_log, referee, samples
from harness.head_start import fight_log
from tests.support.rooms import act, end_epoch, room_of

pytestmark = pytest.mark.usefixtures("pets")


@pytest.fixture
def judge(alice, bob):
    """Slot 0 knocks out slot 1. `shown(true_state)` is what `host` showed at one tick."""

    def play(host, shown):
        room = room_of(alice, bob)
        act(room, actions.launch, alice)
        log, ticks = fight_log(room.round, winner=0, loser=1, health=0)
        true = engine.snapshots(room.round.rules, room.round.setup, input_log.entries(log), [200, 300])
        sampled = samples.sample(200, 1 - host, true[200])
        sampled += samples.sample(300, host, shown(true[300]))
        end_epoch(room, log, ticks, over=True, samples=sampled)
        referee.judge(room.round.pk)
        return Round.objects.get()

    return play


def one_bit_off(state):
    return state[:-3] + bytes([state[-3] ^ 1]) + state[-2:]


def results(round_):
    return [(fighter.won, bool(fighter.foul)) for fighter in round_.fighters.all()]


def test_honest_hosts_are_not_accused(judge):
    round_ = judge(host=0, shown=lambda state: state)
    assert results(round_) == [(True, False), (False, False)]
    assert bytes(round_.samples) == b""


def test_a_liar_loses_the_win_to_the_runner_up_and_the_replay_agrees(judge):
    round_ = judge(host=0, shown=one_bit_off)
    assert results(round_) == [(False, True), (True, False)]
    replayed = engine.replay(round_.rules, round_.setup, input_log.entries(round_.log))
    assert (replayed.winner, replayed.ticks) == (1, round_.ticks)


def test_a_liar_who_lost_anyway_changes_nothing(judge):
    assert results(judge(host=1, shown=one_bit_off)) == [(True, False), (False, True)]


def test_a_state_that_nobody_can_draw_is_a_lie(judge):
    assert results(judge(host=0, shown=lambda _: b""))[0] == (False, True)


def test_samples_that_release_1_1_stored_still_convict_a_host_of_protocol_2():
    migration = import_module("arena.migrations.0013_shorter_samples")
    digest = hashlib.blake2b(b"shown", digest_size=8).digest()
    stored = struct.pack("<HBBH8s", 5, 1, 1, 5, digest) + struct.pack("<HBBH8s", 9, 3, 2, 5, digest)
    assert migration.shortened(stored) == samples.sample(9, 3, b"shown")
