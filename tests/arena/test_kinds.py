"""A kind of round says once what it pays, whether it is rated and where it is listed."""

import pytest

from accounts.collection.fighters import fighter_of
from accounts.models import PointsEntry
from accounts.points import credit_win, reverse
from arena.kinds import Kind
from arena.models import player_of
from arena.rounds import hosting, referee
from arena.rounds.launch import Entrant, launch_round
from arena.signals import round_settled
from foundation.errors import Refusal
from harness.head_start import fight_log
from mastery.models import Performance


class Exhibition(Kind):
    name = "exhibition"
    plural = "Exhibitions"
    gives_experience = False
    is_listed = False

    def settle(self, round_, outcome):
        credit_win(round_.fighters.get(won=True).user_id, 7, PointsEntry.Kind.BONUS, round_.pk)

    def overturn(self, round_):
        reverse(round_.fighters.get(won=True).user_id, round_.pk)


@pytest.fixture
def entrants(settings, pets, alice, bob):
    settings.ROUND_KINDS = [*settings.ROUND_KINDS, f"{__name__}.Exhibition"]
    return [Entrant(fighter_of(each), player_of(each)) for each in (alice, bob)]


def fight(entrants, kind):
    round_ = launch_round(entrants, kind=kind, arena="ring")
    round_.host_slot = 0
    hosting.close(round_, hosting.Handover(0, *fight_log(round_, winner=0, loser=1, health=0), over=True))
    referee.judge(round_.pk)
    return round_


def test_a_new_kind_is_paid_listed_and_overturned_as_it_says(entrants, alice, client):
    round_ = fight(entrants, "exhibition")
    alice.refresh_from_db()
    assert (alice.points, Performance.objects.count()) == (7, 0)
    assert client.get("/api/rounds").json()["rounds"] == []
    assert round_.pk not in client.get("/players/alice").text
    assert client.get(f"/api/rounds/{round_.pk}").json()["round"]["kind"] == "exhibition"

    referee.overturn(round_.pk)
    alice.refresh_from_db()
    assert alice.points == 0


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"kind": "exhibition", "rated": True}, "cannot be rated"),
        ({"kind": "joust"}, "room, solo, ladder, exhibition"),
    ],
)
def test_a_launch_that_no_kind_allows_is_refused(entrants, options, words):
    with pytest.raises(Refusal, match=words):
        launch_round(entrants, **options)


def test_the_kind_has_paid_before_any_receiver_hears_of_the_verdict(entrants, monkeypatch):
    paid = []

    def listen(**signal):
        paid.append(signal["round"].fighters.get(won=True).points)

    monkeypatch.setattr(round_settled, "receivers", [])
    round_settled.connect(listen)
    fight(entrants, "room")
    assert paid == [100]
