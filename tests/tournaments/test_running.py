"""A tournament runs itself, from its start to its trophy."""

import pytest

from arena.models import Round, player_of
from arena.rooms import actions, people, queue
from arena.rounds import hosting, referee
from arena.signals import round_settled
from benchmarks.tournament.audit import audit
from foundation.errors import Refusal
from harness.factories import make_user
from rankings.models import Rating
from tests.support import rooms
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
from tournaments import entering, sweep
from tournaments.models import Contender, Entry

pytestmark = pytest.mark.usefixtures("pets")


def test_duels_go_from_byes_to_a_champion_and_a_shared_third_place(alice):
    tournament = started(alice, 6)
    assert [each.name for each in open_matches(tournament)] == ["Quarter-final 1", "Quarter-final 2"]
    play_out(tournament)
    assert (tournament.status, places(tournament)) == ("finished", [1, 2, 3, 3, 5, 5])
    assert [each.seed for each in Entry.objects.trophies()] == [1]
    assert Round.objects.count() == 5


def test_heats_send_their_top_half_to_a_final_that_places_everyone_in_it(alice):
    tournament = started(alice, 9, played_as="heats")
    assert [len(players_of(each)) for each in open_matches(tournament)] == [4, 5]
    play_out(tournament)
    assert places(tournament) == [1, 2, 3, 4, 5, 5, 7, 7, 9]


def test_seeds_follow_ratings_and_the_unrated_come_last(alice, bob):
    carol, dave = make_user("carol"), make_user("dave")
    for user, number in ((bob, 900), (carol, 1400), (dave, 1100)):
        Rating.objects.create(user=user, number=number, rounds=20, is_provisional=False)
    tournament = started(alice, [alice, bob, carol, dave])
    assert [each.name for each in tournament.entries.order_by("seed")] == ["carol", "dave", "bob", "alice"]


def test_it_starts_at_its_time_waits_for_a_fourth_entrant_and_gives_up_in_the_end(alice, wait):
    full, short, hopeless = (make_tournament(alice, count) for count in (4, 3, 3))

    def statuses():
        sweep.sweep()
        return [type(each).objects.get(pk=each.pk).status for each in (full, short, hopeless)]

    assert statuses() == ["open", "open", "open"]
    wait(301)
    assert statuses() == ["running", "open", "open"]
    entering.enter(short.pk, player_of(alice))
    assert statuses() == ["running", "running", "open"]
    wait(1800)
    assert statuses()[2] == "cancelled"


def test_a_round_starts_by_itself_once_everyone_has_come(alice, wait):
    match = open_matches(started(alice, 4))[0]
    first, second = players_of(match)
    rooms.enter(match.room, first)
    assert 55 < rooms.message(match.room)["reserved"]["startsIn"] <= 60
    rooms.enter(match.room, second)
    assert match.room.round is None
    wait(3)
    assert rooms.message(match.room)["round"]["status"] == "running"


def test_first_to_two_pauses_between_rounds_and_ends_at_the_second_win(alice, wait):
    tournament = started(alice, 4, series=2)
    match = open_matches(tournament)[0]
    first, second = players_of(match)
    room = fight(match, second, first)
    wait(5)
    assert rooms.message(room)["round"]["status"] == "judged"
    wait(8)
    assert rooms.message(room)["round"]["status"] == "running"
    fight(match, first, second)
    assert match.status == "open"
    fight(match, second, first)
    assert [(each.entry.player, each.wins) for each in match.contenders.filter(goes_on=True)] == [(second, 2)]
    wait(20)
    assert rooms.message(room)["reserved"]["startsIn"] is None
    assert Round.objects.count() == 3


def test_each_player_is_told_where_they_stand_and_where_to_go(alice):
    tournament = make_tournament(alice, 4)
    assert standing(tournament, tournament.entries.first().player)["state"] == "entered"
    assert standing(tournament, player_of(alice))["state"] == "watching"
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    winner, loser = players_of(match)
    assert standing(tournament, winner)["room"] == match.room.get_absolute_url()
    fight(match)
    assert (standing(tournament, winner)["state"], standing(tournament, winner)["room"]) == ("waiting", None)
    assert standing(tournament, loser)["text"] == "You went out in Semi-final 1."
    assert standing(tournament, loser)["canWatch"]
    play_out(tournament)
    assert standing(tournament, winner)["text"] == "You are the champion! Sign up to keep the trophy."
    assert standing(tournament, loser)["text"] == f"{winner.name} is the champion. You came 3rd."


def test_a_draw_and_a_void_round_are_fought_again_but_only_three_times(alice):
    match = open_matches(started(alice, 4))[0]
    better_seed, _ = players_of(match)
    for _ in range(2):
        fight(match, together=True)
    gather(match)
    rooms.act(match.room, lambda room: hosting.declare_void(room.round, "It broke."))
    match.refresh_from_db()
    assert match.status == "open"
    fight(match, together=True)
    assert (match.status, match.was_cut_short) == ("done", True)
    assert match.contenders.get(goes_on=True).entry.player == better_seed


def test_nobody_runs_a_match_room_or_takes_a_seat_in_it(alice):
    match = open_matches(started(alice, 4))[0]
    room, (first, _) = match.room, players_of(match)
    assert rooms.enter(room, alice) == ""
    rooms.enter(room, first)
    for person, action, *arguments in (
        (alice, actions.sit),
        (alice, queue.join),
        (first, actions.launch),
        (first, actions.add_bot, 1),
        (first, actions.change_settings, {"series": 5}),
        (first, people.remove, 1),
    ):
        with pytest.raises(Refusal) as refused:
            rooms.act(room, action, person, *arguments)
        assert refused.value.status == 403
    assert not type(room).objects.in_lobby().exists()


def test_leaving_forfeits_the_round_and_keeps_the_seat_for_the_next(alice):
    match = open_matches(started(alice, 4, series=2))[0]
    first, _ = players_of(match)
    gather(match)
    rooms.act(match.room, actions.stand, first)
    assert match.room.round.fighters.get(player=first).forfeited_at
    assert match.room.seats.filter(player=first).exists()


def test_a_borrowed_pet_goes_with_its_player_from_match_to_match(alice, pets):
    tournament = started(alice, 4)
    match = open_matches(tournament)[0]
    winner, _ = players_of(match)
    wanted = next(pet for pet in pets if pet != match.room.seats.get(player=winner).borrowed_pet)
    rooms.act(match.room, actions.borrow_pet, winner, wanted.slug)
    play_out(tournament)
    assert [each.pet for each in winner.fights.all()] == [wanted, wanted]


def test_a_verdict_that_fails_to_commit_moves_nothing_and_is_counted_once_later(alice):
    people = [make_user(name) for name in ("ann", "ben", "cat", "dan")]
    tournament = started(alice, people, rated="yes")
    match = open_matches(tournament)[0]
    room = match.room
    gather(match)
    end_round(room, *players_of(match))

    def die(**signal):
        raise SystemExit

    round_settled.connect(die)
    with pytest.raises(SystemExit):
        referee.judge(room.round_id)
    round_settled.disconnect(die)
    assert not Contender.objects.filter(wins__gt=0).exists()
    referee.judge(room.round_id)
    referee.judge(room.round_id)
    play_out(tournament)
    figures = audit(tournament.pk)
    assert (figures["finished"], figures["champions"], figures["doubled"]) == (True, 1, 0)

    Contender.objects.filter(match=match, goes_on=True).update(wins=2)
    type(alice).objects.filter(pk=people[0].pk).update(points=999)
    Rating.objects.filter(user=people[1]).update(rounds=9)
    assert audit(tournament.pk)["doubled"] == 3


def test_a_win_that_is_voided_before_the_final_costs_the_trophy_too(alice):
    tournament = started(alice, 4)
    referee.overturn(fight(open_matches(tournament)[0]).round_id)
    play_out(tournament)
    assert (places(tournament)[0], Entry.objects.trophies().count()) == (1, 0)


def test_a_champion_whose_win_is_voided_keeps_the_place_and_loses_the_trophy(alice):
    tournament = started(alice, 4)
    play_out(tournament)
    referee.overturn(Round.objects.latest("started_at").pk)
    assert (places(tournament)[0], Entry.objects.trophies().count()) == (1, 0)
