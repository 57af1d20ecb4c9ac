import pytest

from arena.relay.input_hold import InputHold
from arena.relay.sockets import RoundTrip


@pytest.mark.parametrize(
    ("other_pings", "hold"),
    [([], 0), ([0.05], 0.05), ([0.02, 0.04, 0.9], 0.04), ([0.02, 0.06], 0.04), ([5.0], 0.15)],
)
def test_the_hold_is_the_median_of_the_others_pings_up_to_a_limit(other_pings, hold):
    assert InputHold().put(1, 0, other_pings, now=10) == pytest.approx(10 + hold)


def test_an_input_never_overtakes_one_that_was_held_for_longer():
    hold = InputHold()
    assert hold.put(1, 4, [0.1], now=10) == hold.put(2, 0, [0.01], now=10.01)
    assert [hold.take(), hold.take()] == [(1, 4), (2, 0)]


def test_one_slow_answer_does_not_move_the_ping():
    trip = RoundTrip()
    pings = [trip.answer(trip.probe(at), at + took) for at, took in enumerate([0.05, 0.05, 0.9])]
    assert pings[-1] == pytest.approx(0.05)


def test_an_answer_counts_only_once_and_only_if_it_was_asked_for():
    trip = RoundTrip()
    number = trip.probe(now=1)
    assert [trip.answer(each, now=1.5) for each in (number ^ 1, number, number)] == [None, 0.5, None]
