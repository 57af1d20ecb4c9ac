"""Nobody waits for an account that was suspended or deleted."""

import pytest

from accounts.closing import delete_account, sign_out_everywhere, suspend
from arena.rounds import referee
from harness.factories import make_user
from harness.head_start import finish_from_log
from tests.support.tournaments import gather, make_tournament, open_matches, players_of, standing, started
from tournaments.models import Tournament
from tournaments.overview import Overview

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("pets")]


@pytest.mark.parametrize(("close", "entrants"), [(suspend, 0), (delete_account, 0), (sign_out_everywhere, 1)])
def test_before_the_start_it_stops_counting_as_an_entrant(alice, bob, close, entrants):
    tournament = make_tournament(alice, [bob])
    close(bob)
    assert Tournament.objects.with_entrant_counts().get().entrant_count == entrants
    assert len(Overview(tournament).entries) == entrants


@pytest.mark.parametrize("is_fighting", [False, True])
@pytest.mark.parametrize("close", [suspend, delete_account])
def test_after_the_start_its_rival_goes_on(alice, close, is_fighting):
    tournament = started(alice, [make_user(f"entrant{n}") for n in range(4)])
    match = open_matches(tournament)[0]
    room, (gone, rival) = match.room, players_of(match)
    if is_fighting:
        gather(match)
        room.refresh_from_db()
    close(gone.user)
    if is_fighting:
        assert [seat.player for seat in room.seats.all()] == [rival]
        assert room.round.fighters.exclude(forfeited_at=None).count() == 1
        finish_from_log(room.code)
        referee.judge(room.round_id)
    assert standing(tournament, rival)["state"] == "waiting"
