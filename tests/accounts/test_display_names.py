import pytest
from django.test import Client

from accounts import display_names
from accounts.display_names import Taken, set_display_name
from accounts.models import User
from arena.rooms.visitors import visitor_of
from tests.accounts.pages import sign_in, sign_up
from tests.support.rooms import enter, message, room_of


def name_of(user):
    return User.objects.get(pk=user.pk).name


def visitor_in(room, nickname):
    browser = Client()
    browser.post(room.get_absolute_url(), {"nickname": nickname})
    enter(room, visitor_of(browser.session))
    return browser


def seated(room):
    return [seat.name for seat in room.seats.order_by("pk")]


def test_it_is_set_shown_in_the_header_and_cleared(signed_in, alice):
    page = signed_in.post("/account", {"display_name": "  王小明 "}, follow=True)
    assert "<summary>王小明</summary>" in page.text
    assert 'href="/players/alice"' in page.text
    signed_in.post("/account", {"handle": "alicia"})
    assert name_of(alice) == "王小明"
    assert "<summary>alicia</summary>" in signed_in.post("/account", {"display_name": ""}, follow=True).text


@pytest.mark.parametrize("typed", ["José Ñ", "Жанна", "علی\u200cرضا", "Alicé", "김" * 20], ids=ascii)
def test_any_script_will_do_and_so_will_ones_own_handle(alice, typed):
    set_display_name(alice, typed)
    assert name_of(alice) == typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("x" * 21, "2 to 20 characters"),
        ("\u3164\u3164", "2 to 20 characters"),
        ("~Pip", "starts with a letter or a digit"),
        ("～小明", "starts with a letter or a digit"),
        ("<b>Pip</b>", "starts with a letter or a digit"),
        ("Mod erator", "reserved"),
        ("管理员", "reserved"),
        ("former  PLAYER", "reserved"),
        ("Hard bot", "reserved"),
        ("ＢＯＢ", "looks just like"),
        ("bоb", "looks just like"),
        ("zoe b", "looks just like"),
    ],
    ids=ascii,
)
def test_a_bad_one_is_refused_with_its_cause(signed_in, alice, bob, typed, cause):
    set_display_name(bob, "Zoë B")
    page = signed_in.post("/account", {"display_name": typed})
    assert cause in page.context["name_form"].errors["display_name"][0]
    assert not page.context["form"].errors
    assert name_of(alice) == "alice"


def test_the_database_refuses_the_second_of_two_who_ask_at_once(alice, bob, monkeypatch):
    monkeypatch.setattr(display_names, "accounts_known_as", lambda name: User.objects.none())
    set_display_name(alice, "王小明")
    with pytest.raises(Taken):
        set_display_name(bob, "王小明")


def test_changes_are_limited_but_refusals_and_clearing_are_not(signed_in, alice):
    for typed in ["~"] * 3 + [f"名字 {number}" for number in range(6)]:
        page = signed_in.post("/account", {"display_name": typed})
    assert ("Too many changes" in page.text, name_of(alice)) == (True, "名字 4")
    signed_in.post("/account", {"display_name": ""})
    assert name_of(alice) == "alice"


def test_a_new_handle_cannot_pass_for_another_accounts_display_name(client, signed_in, alice, bob):
    set_display_name(bob, "Zoë")
    set_display_name(alice, "Inés")
    for handle in ("z0e", "ines"):
        assert "looks just like" in sign_up(client, handle).text
    assert "looks just like" in signed_in.post("/account", {"handle": "ZOE"}).text
    assert signed_in.post("/account", {"handle": "Ines"}).status_code == 302


def test_a_name_in_the_field_for_a_handle_is_pointed_to_its_place(client, signed_in):
    for page in (sign_up(client, "王小明"), signed_in.post("/account", {"handle": "José"})):
        assert "can be your display name" in page.text


def test_visitors_who_sign_up_keep_their_names_and_namesakes_are_told_apart(alice, pets):
    room = room_of(alice)
    assert "Welcome, 王小明!" in sign_up(visitor_in(room, "王小明"), follow=True).text
    namesake = visitor_in(room, "王小明")
    assert seated(room) == ["alice", "王小明", "~王小明"]
    sign_up(namesake, "ming", "ming@example.com")
    assert seated(room) == ["alice", "王小明", "王小明 2"]
    assert "王小明 2" in str(message(room))


@pytest.mark.parametrize("nickname", ["Bold Badger", "管理员"])
def test_a_plain_or_reserved_nickname_gives_way_to_the_handle(alice, pets, nickname):
    room = room_of(alice)
    sign_up(visitor_in(room, nickname))
    assert seated(room) == ["alice", "Newt"]


def test_signing_in_to_an_old_account_does_not_rename_it(alice, bob, pets):
    room = room_of(alice)
    sign_in(visitor_in(room, "王小明"), bob.email)
    assert seated(room) == ["alice", "bob"]
