"""People who play with a nickname and no account."""

import re

import pytest
from django.test import Client

from accounts.models import User
from arena.models import Player, player_of
from arena.rooms import actions, nicknames, people, visitors
from foundation.errors import Refusal
from harness.factories import PASSWORD, make_user
from tests.support.rooms import act, enter, finish, leave, make_visitor, message, room_of, win

pytestmark = pytest.mark.usefixtures("pets")


def come_in(client, room, nickname="Pip"):
    reply = client.post(room.get_absolute_url(), {"nickname": nickname})
    assert reply.status_code == 302
    player = visitors.visitor_of(client.session)
    enter(room, player)
    return player


def seats(room):
    return [(seat["handle"], seat["visitor"]) for seat in message(room)["seats"]]


def test_the_suggested_nickname_seats_a_visitor_with_a_borrowed_pet(client, alice):
    room = room_of(alice)
    suggested = client.get(room.get_absolute_url()).context["nickname"]
    assert not Player.objects.filter(user=None).exists()
    come_in(client, room, suggested)
    assert seats(room) == [("alice", False), (f"~{suggested}", True)]
    assert message(room)["seats"][1]["borrowedPet"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoë   B ", "Zoë B"),
        ("咕咚", "咕咚"),
        ("น้ำผึ้ง", "น้ำผึ้ง"),
        ("P\u202eip\0", "Pip"),
        ("O’Hara", "O’Hara"),
    ],
)
def test_a_nickname_can_be_in_any_script(db, typed, kept):
    assert nicknames.read_nickname(typed) == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "2 to 20 characters"),
        ("x" * 21, "2 to 20 characters"),
        ("\u3164\u3164", "2 to 20 characters"),
        ("<b>Pip</b>", "starts with a letter or a digit"),
        ("~Pip", "starts with a letter or a digit"),
        ("Px" + "\u0336" * 9, "starts with a letter or a digit"),
        ("ＡＬＩＣＥ", "handle of an account"),
        ("ALICE", "handle of an account"),
        ("Álice", "handle of an account"),
        ("Mod erator", "reserved"),
    ],
)
def test_a_bad_nickname_is_refused_with_its_cause_and_stays_in_the_form(client, alice, typed, cause):
    page = client.post(room_of(alice).get_absolute_url(), {"nickname": typed})
    assert (page.status_code, page.context["nickname"]) == (400, typed)
    assert cause in page.text
    assert "<b>Pip" not in page.text


def test_forty_people_behind_one_address_get_in_under_different_names(alice):
    room = room_of(alice)
    for _ in range(40):
        come_in(Client(), room, "Twenty whole letters")
    shown = message(room)
    names = [seat["handle"] for seat in shown["seats"]] + [each["name"] for each in shown["watchers"]]
    assert len(set(names)) == 41
    assert max(map(len, names)) == 21


def test_one_address_cannot_make_visitors_without_end(client, alice):
    for _ in range(visitors.NICKNAMES.allowed):
        visitors.NICKNAMES.spend("127.0.0.1")
    assert client.post(room_of(alice).get_absolute_url(), {"nickname": "Pip"}).status_code == 429


def test_a_visitor_cannot_open_a_room(client, alice):
    come_in(client, room_of(alice))
    assert "/auth?next=" in client.post("/play", {"visibility": "private"}).url


def test_a_visitor_earns_nothing_and_beating_one_pays_as_beating_a_bot(alice):
    pip = make_visitor("Pip")
    room = room_of(alice, pip)
    assert [each.points for each in win(room, alice, pip).fighters.all()] == [0, 0]
    assert [each.points for each in win(room, alice, alice).fighters.all()] == [10, 0]


def test_a_room_for_accounts_unseats_its_visitors_and_lets_them_watch(alice):
    pip = make_visitor("Pip")
    room = room_of(alice, pip, bots=1)
    act(room, actions.change_settings, alice, {"entry": "accounts"})
    assert "Only accounts may sit" in enter(room, pip)
    assert seats(room) == [("alice", False), ("Easy bot", False)]
    assert [each["name"] for each in message(room)["watchers"]] == ["~Pip"]


def test_a_visitor_who_runs_a_room_cannot_shut_themselves_out(alice):
    pip = make_visitor("Pip")
    room = room_of(alice, pip)
    act(room, people.hand_over, alice, pip.pk)
    with pytest.raises(Refusal, match="your own seat"):
        act(room, actions.change_settings, pip, {"entry": "accounts"})


def test_signing_up_keeps_the_seat_and_the_score_but_pays_nothing_for_old_wins(client, alice, wait):
    room = room_of(alice, seats=2, series=2)
    pip = come_in(client, room)
    enter(room, make_visitor("Rue"))
    finish(room, alice, pip, alice)
    form = client.post(f"{room.get_absolute_url()}/sign-up").url
    assert "kept for 10 minutes" in client.get(form).text
    leave(room, pip)
    wait(300)
    assert seats(room)[1] == ("~Pip", True)

    reply = client.post(form, {"username": "pippa", "email": "pippa@example.com", "password1": PASSWORD})
    assert reply.url == room.get_absolute_url()
    pippa = User.objects.get(handle="pippa")
    enter(room, pippa)
    assert seats(room) == [("alice", False), ("pippa", False)]
    assert [(row["name"], row["seriesWins"]) for row in message(room)["scoreboard"]] == [
        ("pippa", 1),
        ("alice", 0),
    ]
    assert (pippa.points, pippa.fights.count()) == (0, 0)


def test_a_seat_kept_for_signing_up_holds_up_no_round_and_is_freed_in_the_end(client, alice, wait):
    room = room_of(alice)
    pip = come_in(client, room)
    client.post(f"{room.get_absolute_url()}/sign-up", follow=True)
    act(room, actions.launch, alice)
    leave(room, pip)
    wait(21)
    assert len(seats(room)) == 2
    assert room.round.fighters.get(player=pip).forfeited_at
    wait(600)
    assert len(seats(room)) == 1


def test_signing_in_does_not_undo_a_removal(client, alice, bob):
    room = room_of(alice)
    act(room, people.remove, alice, come_in(client, room).pk)
    client.post("/auth", {"login": bob.email, "password": PASSWORD})
    with pytest.raises(Refusal, match="removed you"):
        enter(room, bob)


def test_signing_in_to_an_account_that_is_seated_leaves_it_one_seat(client, alice, bob):
    room = room_of(alice, bob)
    come_in(client, room)
    client.post("/auth", {"login": bob.email, "password": PASSWORD})
    assert seats(room) == [("alice", False), ("bob", False)]


def test_a_replay_keeps_the_nickname_after_a_change_and_after_the_visitor_is_cleared(client, alice, wait):
    room = room_of(alice)
    pip, still_here = come_in(client, room), make_visitor("Rue")
    url = finish(room, alice, pip, alice)["round"]["url"]
    come_in(client, room, "Changed")
    act(room, actions.stand, pip)
    leave(room, pip)
    enter(room, still_here, watch=True)
    visitors.clear_old_visitors()
    assert Player.objects.count() == 3

    wait(8 * 86_400)
    visitors.clear_old_visitors()
    assert set(Player.objects.all()) == {player_of(alice), still_here}
    assert "~Pip" in client.get(url).text
    assert not client.get(room.get_absolute_url()).context["is_player"]


@pytest.mark.parametrize("link", ["/auth", "/auth/signup", "/auth/reset"])
@pytest.mark.parametrize("seats_in_all", [2, 3], ids=["queued", "seated"])
def test_any_way_of_signing_in_keeps_a_seat_or_a_turn(client, alice, bob, wait, link, seats_in_all):
    cleo = make_user("cleo")
    room = room_of(alice, bob, seats=seats_in_all)
    pip = come_in(client, room)
    enter(room, make_visitor("Rue"))
    client.get(link)
    leave(room, pip)
    wait(590)
    message(room)
    client.post("/auth", {"login": cleo.email, "password": PASSWORD})
    enter(room, cleo)
    order = [seat["handle"] for seat in message(room)["seats"]] + [
        each["name"] for each in message(room)["watchers"]
    ]
    assert order == ["alice", "bob", "cleo", "~Rue"]


def test_the_owner_frees_a_seat_that_is_kept_and_its_holder_is_next(client, alice):
    room = room_of(alice, seats=2)
    pip = come_in(client, room)
    enter(room, make_visitor("Rue"))
    with pytest.raises(Refusal, match="is back"):
        act(room, people.free_seat, alice, pip.pk)
    client.get("/auth/signup")
    leave(room, pip)
    assert message(room)["seats"][1]["signingUp"]
    act(room, people.free_seat, alice, pip.pk)
    assert seats(room)[1] == ("~Rue", True)
    assert [(each["name"], each["turn"]) for each in message(room)["watchers"]] == [("~Pip", 1)]


def test_a_sign_up_that_is_confirmed_in_another_browser_still_gets_the_seat(client, alice, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    room = room_of(alice)
    come_in(client, room)
    client.post("/auth/signup", {"username": "pippa", "email": "pippa@example.com", "password1": PASSWORD})
    assert seats(room)[1] == ("~Pip", True)
    Client().force_login(User.objects.get(handle="pippa"))
    assert seats(room)[1] == ("pippa", False)


def test_a_visitor_who_signs_up_in_an_owned_only_room_gets_a_pet_of_their_own(client, alice):
    room = room_of(alice, pets="owned")
    come_in(client, room)
    client.post("/auth/signup", {"username": "pippa", "email": "pippa@example.com", "password1": PASSWORD})
    assert room.seats.get(number=1).owned_pet.owner.handle == "pippa"


def test_two_who_chose_one_nickname_elsewhere_are_told_apart(alice):
    room = room_of(alice, make_visitor("Sam"), make_visitor("sam"))
    assert seats(room)[1:] == [("~Sam", True), ("~sam 2", True)]


def test_a_full_room_offers_its_queue(client, alice, bob):
    page = client.get(room_of(alice, bob, seats=2).get_absolute_url()).text
    assert re.findall(r'data-if-full="[^"]+">([^<]+)', page) == ["Join the queue"] * 2
