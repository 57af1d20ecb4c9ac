"""Seats and settlement under real concurrency. They run on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from accounts.models import PointsEntry
from arena.models import Room
from arena.rooms import presence
from arena.rounds import referee
from harness.factories import make_user
from tests.support.rooms import PROCESS, end_with_win, enter, room_of, win

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("pets")]


def at_once(function, items):
    start = Barrier(len(items))

    def run(item):
        start.wait()
        try:
            return function(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


def test_twelve_people_racing_for_seven_seats_fill_exactly_seven_and_queue_the_rest(alice):
    room = room_of(alice)
    presence.report_in(PROCESS)
    at_once(lambda user: enter(Room.objects.get(), user), [make_user(f"racer{n}") for n in range(12)])
    assert len(set(room.queue.values_list("turn", flat=True))) == room.queue.count() == 5
    assert list(room.seats.values_list("number", flat=True)) == list(range(8))


def test_eight_referees_settle_one_round_once(alice, bob):
    round_ = end_with_win(room_of(alice, bob), alice, winner=bob)
    at_once(referee.judge, [round_.pk] * 8)
    bob.refresh_from_db()
    assert (bob.points, bob.wins, PointsEntry.objects.count()) == (100, 1, 1)


def test_rounds_that_end_together_stay_within_the_days_limit(alice):
    first = room_of(alice, bots=1)
    for _ in range(8):
        win(first, alice, winner=alice)
    at_once(referee.judge, [end_with_win(room_of(alice, bots=1), alice, winner=alice).pk for _ in range(6)])
    alice.refresh_from_db()
    assert (alice.points, alice.wins) == (100, 14)
