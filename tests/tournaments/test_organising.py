"""What the organiser can do. Each act shows on the page."""

import pytest

from arena.models import player_of
from arena.rounds import referee
from foundation.errors import Refusal
from tests.support import rooms
from tests.support.submitting import signed_in
from tests.support.tournaments import (
    end_round,
    fight,
    gather,
    make_tournament,
    open_matches,
    places,
    play_out,
    players_of,
    standing,
    started,
)
from tournaments import entering, organising
from tournaments.models import Entry

pytestmark = pytest.mark.usefixtures("pets")


def press(user, tournament, button, **fields):
    return signed_in(user).post(f"{tournament.get_absolute_url()}/{button}", fields, follow=True)


@pytest.mark.parametrize("button", ["start", "remove", "repeat", "cancel"])
def test_nobody_else_can_press_the_organisers_buttons(alice, bob, client, button):
    tournament = make_tournament(alice, 4)
    target = {"id": tournament.entries.first().pk}
    for reply in (
        press(bob, tournament, button, **target),
        client.post(f"{tournament.get_absolute_url()}/{button}", target),
    ):
        assert (reply.status_code, "Only the tournament’s organiser" in reply.text) == (403, True)
    assert not tournament.acts.exists()


def test_starting_early_needs_four_entrants_and_shows_on_the_page(alice, bob):
    tournament = make_tournament(alice, 3)
    assert "needs 4 entrants" in press(alice, tournament, "start").text
    press(bob, tournament, "enter")
    assert "The organiser started it early." in press(alice, tournament, "start").text
    assert press(alice, tournament, "start").status_code == 409


def test_somebody_who_is_removed_before_the_start_cannot_enter_again(alice, bob):
    tournament = make_tournament(alice, [bob])
    assert "The organiser removed bob." in press(alice, tournament, "remove", id=Entry.objects.get().pk).text
    assert press(bob, tournament, "enter").status_code == 403


def test_removing_a_waiting_player_sends_their_rival_on(alice):
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    removed, rival = players_of(match)
    organising.remove(tournament.pk, alice, tournament.entries.get(player=removed).pk)
    assert [standing(tournament, each)["state"] for each in (removed, rival)] == ["out", "waiting"]


def test_somebody_who_is_removed_while_fighting_finishes_the_round_and_does_not_go_on(alice):
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    removed, rival = players_of(match)
    gather(match)
    organising.remove(tournament.pk, alice, tournament.entries.get(player=removed).pk)
    assert rooms.message(match.room)["round"]["status"] == "running"
    end_round(match.room, removed, rival)
    referee.judge(match.room.round_id)
    play_out(tournament)
    assert places(tournament) == [None, 1, 3, 2]


def test_a_repeated_match_undoes_what_followed_and_waits_for_rounds_that_are_being_fought(alice):
    tournament = started(alice, 4)
    first, second = open_matches(tournament)
    winner, loser = players_of(first)
    fight(first)
    fight(second)
    (final,) = open_matches(tournament)
    finalists = players_of(final)
    gather(final)

    assert (
        "The organiser had Semi-final 1 fought again." in press(alice, tournament, "repeat", id=first.pk).text
    )
    assert open_matches(tournament) == []
    end_round(final.room, *finalists)
    referee.judge(final.room.round_id)
    (again,) = open_matches(tournament)
    assert (again, [each.wins for each in again.contenders.all()]) == (first, [0, 0])
    fight(again, loser, winner)
    play_out(tournament)
    assert places(tournament) == [3, 1, 3, 2]


def test_a_no_show_gets_another_chance_when_the_match_is_repeated(alice):
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    match.contenders.update(missed=True)
    organising.repeat(tournament.pk, alice, match.pk)
    assert open_matches(tournament)[0].room.seats.count() == 2


def test_the_final_can_be_repeated_twice_and_only_for_ten_minutes(alice, wait):
    tournament = started(alice, 4)
    play_out(tournament)
    semi, _, final = tournament.matches.all()
    for _ in range(2):
        organising.repeat(tournament.pk, alice, final.pk)
        assert not Entry.objects.trophies().exists()
        play_out(tournament)
    assert Entry.objects.trophies().count() == 1
    with pytest.raises(Refusal, match="only 2 times"):
        organising.repeat(tournament.pk, alice, final.pk)
    wait(601)
    with pytest.raises(Refusal, match="result is final"):
        organising.repeat(tournament.pk, alice, semi.pk)


def test_cancelling_lets_a_round_end_and_starts_no_other(alice, wait):
    tournament = started(alice, 4, series=2)
    match = open_matches(tournament)[0]
    players = players_of(match)
    gather(match)
    assert "That was the organiser’s decision." in press(alice, tournament, "cancel").text
    end_round(match.room, *players)
    referee.judge(match.room.round_id)
    wait(20)
    assert rooms.message(match.room)["round"]["status"] == "judged"
    assert standing(tournament, players[0])["state"] == "over"
    with pytest.raises(Refusal, match="is over"):
        entering.withdraw(tournament.pk, players[0])


@pytest.mark.parametrize("target", ["", "x", "-1", "9" * 30, "12345"])
def test_a_button_for_nothing_is_refused(alice, target):
    tournament = started(alice, 4)
    for button in ("remove", "repeat", "report"):
        assert press(alice, tournament, button, id=target).status_code in (400, 404, 409)


@pytest.mark.parametrize(("act", "has_trophy"), [("none", True), ("remove", False), ("repeat", False)])
def test_an_organiser_gets_no_trophy_from_a_bracket_that_they_changed(alice, act, has_trophy):
    own = player_of(alice)
    tournament = started(alice, [own, *map(rooms.make_visitor, ["P1", "P2", "P3"])])
    while matches := open_matches(tournament):
        ranking = sorted(players_of(matches[0]), key=lambda player: player != own)
        if matches[0].is_final and act == "remove":
            organising.remove(tournament.pk, alice, tournament.entries.get(player=ranking[1]).pk)
        elif matches[0].is_final and act == "repeat" and not matches[0].attempt:
            fight(matches[0], *reversed(ranking))
            organising.repeat(tournament.pk, alice, matches[0].pk)
        else:
            fight(matches[0], *ranking)
    assert tournament.entries.values_list("player", "has_trophy").get(place=1) == (own.pk, has_trophy)
