"""Locked rooms, and tournaments that only their link leads to."""

import pytest

from arena.rooms import actions, people
from arena.rooms.codes import SECRET_LENGTH
from foundation.errors import Refusal
from harness.factories import make_user
from tests.support.rooms import act, enter, leave, make_visitor, room_of
from tests.support.submitting import signed_in
from tests.support.tournaments import open_matches, play_out, started

pytestmark = pytest.mark.usefixtures("pets")


def test_a_locked_room_lets_back_only_those_who_were_in(alice, bob, client):
    room, stranger = room_of(alice, bob), make_visitor("Sam")
    act(room, actions.change_settings, alice, {"door": "locked"})
    act(room, actions.stand, bob)
    leave(room, bob)
    assert signed_in(bob).get(room.get_absolute_url()).status_code == 200
    enter(room, bob)
    for someone in (stranger, make_user("eve")):
        with pytest.raises(Refusal, match="locked"):
            enter(room, someone)
    for path in ("", "/preview.png"):
        assert client.get(room.get_absolute_url() + path).status_code == 403
    act(room, actions.change_settings, alice, {"door": "open"})
    enter(room, stranger)
    assert room.seats.count() == 3


def test_a_public_room_cannot_be_locked(alice):
    with pytest.raises(Refusal, match="public room"):
        room_of(alice, public=True, door="locked")


def test_somebody_who_is_let_back_gets_the_next_seat(alice, bob):
    room, first, second = room_of(alice, bob, seats=2), make_visitor("First"), make_visitor("Second")
    for visitor in (first, second):
        enter(room, visitor)
    act(room, people.remove, alice, first.pk)
    act(room, people.let_back, alice, first.pk)
    enter(room, first)
    assert [place.player for place in room.queue.all()] == [first, second]


def test_a_link_only_tournament_has_rooms_that_cannot_be_guessed_and_a_trophy_without_its_name(
    alice, bob, client
):
    tournament = started(alice, [bob, *(make_user(f"player-{letter}") for letter in "abc")], public=False)
    room = open_matches(tournament)[0].room
    assert len(room.code) == SECRET_LENGTH
    assert client.get(room.get_absolute_url()).status_code == 200
    play_out(tournament)
    champion = tournament.entries.get(has_trophy=True).player.user
    public, own = (each.get(champion.get_absolute_url()).text for each in (client, signed_in(champion)))
    assert "A private tournament" in public
    for secret in (tournament.name, tournament.pk):
        assert (secret in public, secret in own) == (False, True)


def test_an_invite_says_its_address_and_type(alice, client):
    path = room_of(alice).get_absolute_url()
    page = client.get(path).text
    assert f'property="og:url" content="http://testserver{path}"' in page
    assert 'property="og:type"' in page
