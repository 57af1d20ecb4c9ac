"""The pictures that go with invite and replay links."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.core.files.storage import default_storage
from django.db.models import F

from accounts.models import User
from arena.models import Round
from arena.rooms import actions, codes
from arena.views.previews import invite_lineup, replay_lineup
from harness.factories import store_pet
from pets import lineups, tasks
from pets.files import read_file, write_file
from pets.format.images import decode
from pets.format.lineup import Figure, Lineup, draw_lineup
from pets.models import Pet, StoredLineup
from pets.renditions import made_once
from tests.support.rooms import act, room_of, win


@pytest.fixture
def pet(db):
    return store_pet()


@pytest.fixture
def room(pet, alice, bob):
    return room_of(alice, bob)


@pytest.fixture
def round_(room, alice, bob):
    return win(room, alice, bob, fight=False)


def picture_of(client, page):
    return re.search(
        r'og:image" content="http://testserver([^"]+)"', client.get(page.get_absolute_url()).text
    )[1]


def stored():
    return default_storage.listdir(lineups.FOLDER)[1]


def test_an_invite_shows_who_is_seated_and_a_place_for_you(room, alice):
    act(room, actions.add_bot, alice, 3)
    lineup = invite_lineup(room)
    assert lineup.title == "alice challenges you"
    assert [(each.name, each.caption, each.featured) for each in lineup.figures] == [
        ("bob", "Mochi", False),
        ("alice", "Mochi", True),
        ("Mochi", "Hard bot", False),
        ("You", "", False),
    ]


def test_a_replay_shows_the_result(round_):
    lineup = replay_lineup(round_)
    assert (lineup.title, lineup.subtitle) == ("bob wins", "Watch the replay · 2 pets · Ring")
    assert [(each.name, each.badge, each.featured) for each in lineup.figures] == [
        ("alice", "2nd", False),
        ("bob", "1st", True),
    ]
    round_.fighters.update(team=F("slot"))
    assert replay_lineup(round_).title == "Team B wins"
    round_.fighters.update(won=False)
    assert replay_lineup(round_).title == "It’s a draw"


def test_a_picture_is_drawn_once_whatever_the_request_says(client, room, round_, monkeypatch):
    monkeypatch.setattr(lineups, "DRAWINGS_OF_A_SUBJECT", replace(lineups.DRAWINGS_OF_A_SUBJECT, allowed=1))
    for page in (room, round_):
        url = picture_of(client, page)
        first = client.get(url)
        assert decode(first.content).size == (1200, 630)
        assert client.get(f"{url.partition('?')[0]}?v=other").content == first.content
        assert client.get(url, headers={"If-None-Match": first["ETag"]}).status_code == 304
    assert client.get(f"/play/{room.code.lower()}/preview.png").status_code == 200
    assert len(stored()) == 2


def test_requests_that_arrive_together_make_one_picture():
    everyone_has_looked, made = Barrier(4), []

    def ask(_):
        looks = []

        def read():
            looks.append(list(made))
            if len(looks) == 1:
                everyone_has_looked.wait()
            return read_file(looks[-1][0] if looks[-1] else None)

        def make():
            made.append(write_file("picture", b"drawn"))
            return b"drawn"

        return made_once(read, make)

    with ThreadPoolExecutor(4) as pool:
        assert (list(pool.map(ask, range(4))), len(made)) == ([b"drawn"] * 4, 1)


def test_a_pet_that_is_taken_down_and_a_closed_account_drop_out(client, round_, bob):
    url = picture_of(client, round_)
    first = client.get(url)
    assert "no-cache" in first["Cache-Control"]
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    without_pet = client.get(url, headers={"If-None-Match": first["ETag"]})
    User.objects.filter(pk=bob.pk).update(is_active=False)
    assert len({first.content, without_pet.content, client.get(url).content} - {b""}) == 3
    described = repr(replay_lineup(Round.objects.get()))
    assert not re.search("bob|mochi", described, re.IGNORECASE)
    assert len(stored()) == 1


def test_a_pet_tagged_nsfw_is_not_shown_unasked(room):
    Pet.objects.update(adult=True)
    assert "mochi" not in repr(invite_lineup(room)).lower()


@pytest.mark.parametrize("limit", ["DRAWINGS_FOR_AN_ADDRESS", "DRAWINGS_OF_A_SUBJECT"])
def test_a_room_that_keeps_changing_is_not_drawn_for_ever(client, room, alice, monkeypatch, limit):
    monkeypatch.setattr(lineups, limit, replace(getattr(lineups, limit), allowed=1))
    before = picture_of(client, room)
    assert client.get(before).status_code == 200
    act(room, actions.add_bot, alice, 1)
    assert picture_of(client, room) != before
    assert client.get(before).status_code == 429


def test_a_lost_file_is_drawn_again(client, room):
    first = client.get(picture_of(client, room)).content
    default_storage.delete(StoredLineup.objects.get().file.name)
    assert (client.get(picture_of(client, room)).content, len(stored())) == (first, 1)


def test_old_pictures_are_cleared_and_invites_go_first(client, room, round_, wait):
    for page in (room, round_):
        client.get(picture_of(client, page))
    for days, left in ((0.5, ["room", "round"]), (1, ["round"]), (29, [])):
        wait(days * 86_400)
        tasks.delete_unused_files()
        assert sorted(name.partition("-")[0] for name in stored()) == left


def test_only_the_newest_pictures_are_kept(client, room, round_, wait, monkeypatch):
    monkeypatch.setattr(lineups, "MOST_KEPT", 1)
    for page in (round_, room):
        client.get(picture_of(client, page))
        wait(7200)
    assert lineups.delete_old_lineups() == 1
    assert StoredLineup.objects.get().subject == f"room-{room.pk}"


@pytest.mark.parametrize("end", ["preview.png", "qr.svg"])
def test_the_pictures_are_no_way_round_the_limit_on_guessing(client, room, monkeypatch, end):
    monkeypatch.setattr(codes, "GUESSES", replace(codes.GUESSES, allowed=2))
    assert [client.get(f"/play/AAA{last}/{end}").status_code for last in "ABC"] == [404, 404, 429]
    assert [client.get(f"/play/{room.code}{each}").status_code for each in (f"/{end}", "")] == [429, 429]


@pytest.mark.parametrize(("status", "answer"), [(Round.Status.RUNNING, 404), (Round.Status.VOID, 410)])
def test_a_round_with_no_result_has_no_picture(client, round_, status, answer):
    Round.objects.update(status=status)
    assert client.get(f"/rounds/{round_.pk}/preview.png").status_code == answer


@pytest.mark.parametrize("count", [0, 1, 8])
def test_the_longest_names_stay_inside_the_picture(pet, count):
    figures = [Figure(pet.sheet.name, "W" * 80, "猫" * 80, "1st", featured=slot < 4) for slot in range(count)]
    card = decode(draw_lineup(Lineup("W" * 200, "🐱" * 200, figures), read_file))
    for edge in ((0, 0, 25, 400), (1175, 0, 1200, 400), (0, 560, 25, 630), (1175, 560, 1200, 630)):
        assert len(card.crop(edge).getcolors()) == 1
    assert len(card.crop((100, 80, 1100, 135)).getcolors(10_000)) > 1


def test_a_visitor_is_marked_as_one(round_):
    round_.fighters.filter(won=True).update(player=None, user=None, nickname="alice")
    lineup = replay_lineup(round_)
    assert (lineup.title, lineup.figures[1].caption) == ("~alice wins", "Visitor")
