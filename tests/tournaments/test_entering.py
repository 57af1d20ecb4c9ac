from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from arena.models import Player, player_of
from arena.rooms.visitors import clear_old_visitors
from foundation.errors import Refusal
from harness.factories import give_pet, make_pet
from tests.support.submitting import signed_in
from tests.support.tournaments import make_tournament, open_matches, players_of, standing, started
from tournaments import entering, organising
from tournaments.models import Entry, Tournament

pytestmark = pytest.mark.usefixtures("pets")


def enter_as(client, tournament, nickname):
    return client.post(f"{tournament.get_absolute_url()}/enter", {"nickname": nickname}, follow=True)


def test_a_visitor_enters_with_one_click_and_two_of_one_name_are_told_apart(alice):
    tournament = make_tournament(alice)
    first, second = Client(), Client()
    for client in (first, second, first):
        assert "You are in." in enter_as(client, tournament, "Pip").text
    assert [each.name for each in tournament.entries.order_by("pk")] == ["~Pip", "~Pip 2"]


def test_a_refused_nickname_is_kept_in_the_form(alice, client):
    reply = enter_as(client, make_tournament(alice), "alice")
    assert (reply.status_code, 'value="alice"' in reply.text) == (400, True)
    assert "handle of an account" in reply.text


@pytest.mark.parametrize("chosen", [{"entry": "accounts"}, {"rated": "yes"}])
def test_visitors_stay_out_if_the_organiser_says_so_or_it_is_rated(alice, client, chosen):
    assert enter_as(client, make_tournament(alice, **chosen), "Pip").status_code == 403
    assert not Player.objects.exists()


def test_entries_close_at_the_start_and_at_128(alice):
    with pytest.raises(Refusal, match="Entries have closed"):
        entering.enter(started(alice, 4).pk, player_of(alice))
    full = make_tournament(alice)
    players = Player.objects.bulk_create(Player(nickname=f"V{number}") for number in range(128))
    Entry.objects.bulk_create(Entry(tournament=full, player=player) for player in players)
    with pytest.raises(Refusal, match="is full"):
        entering.enter(full.pk, player_of(alice))


def test_withdrawing_leaves_no_trace_before_the_start_and_forfeits_after_it(alice, bob):
    tournament = make_tournament(alice, [bob])
    signed_in(bob).post(f"{tournament.get_absolute_url()}/withdraw")
    assert not tournament.entries.exists()
    tournament = started(alice, 4)
    quitter, rival = players_of(open_matches(tournament)[0])
    entering.withdraw(tournament.pk, quitter)
    assert [standing(tournament, each)["state"] for each in (quitter, rival)] == ["out", "waiting"]


def test_the_pet_chosen_on_the_page_is_the_one_in_the_room(alice, bob):
    tournament = make_tournament(alice, 2)
    owned, borrowed = give_pet(alice), make_pet("lent")
    for user, choice in ((alice, owned.pk), (bob, "borrow:lent")):
        signed_in(user).post(f"{tournament.get_absolute_url()}/enter")
        assert (
            signed_in(user).post(f"{tournament.get_absolute_url()}/pet", {"pet": choice}).status_code == 302
        )
    organising.start_early(tournament.pk, alice)
    seats = {seat.player.name: seat for match in open_matches(tournament) for seat in match.room.seats.all()}
    assert (seats["alice"].owned_pet, seats["bob"].borrowed_pet) == (owned, borrowed)


def test_the_page_lends_no_pet_that_its_rooms_would_not(alice):
    make_pet("lent")
    tournament = make_tournament(alice, [alice], pets="owned")
    reply = signed_in(alice).post(f"{tournament.get_absolute_url()}/pet", {"pet": "borrow:lent"})
    assert (reply.status_code, "owned pets only" in reply.text) == (403, True)


def test_a_visitor_who_signs_in_keeps_their_entry_and_their_seat(alice, bob, client):
    tournament = make_tournament(alice, 3)
    enter_as(client, tournament, "Pip")
    organising.start_early(tournament.pk, alice)
    client.force_login(bob)
    (match,) = (each for each in open_matches(tournament) if player_of(bob) in players_of(each))
    assert {seat.player for seat in match.room.seats.all()} == set(players_of(match))
    assert standing(tournament, player_of(bob))["state"] == "called"


def test_a_visitor_is_remembered_until_their_tournament_and_their_name_for_good(alice, client, wait):
    tournament = make_tournament(alice)
    Tournament.objects.update(starts_at=timezone.now() + timedelta(days=8))
    assert "last 7 days" in enter_as(client, tournament, "Pip").text
    Tournament.objects.update(starts_at=timezone.now() + timedelta(days=6, hours=23))
    enter_as(client, tournament, "Pip")
    for days, is_kept in ((13.5, True), (1, False)):
        wait(days * 86_400)
        clear_old_visitors()
        assert Player.objects.filter(nickname="Pip").exists() == is_kept
    assert Entry.objects.get().name == "~Pip"
