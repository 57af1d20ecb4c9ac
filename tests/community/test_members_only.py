"""A stranger gets nothing from a members-only site, and a guest gets one room or tournament."""

import re

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import get_resolver
from django.utils.regex_helper import normalize

from arena.rooms import actions
from codexarena import members_only
from community import passes
from harness.entrants import Follower, make_tournament
from harness.factories import make_user, store_pet
from harness.players import HTTP, Account, Player, make_accounts
from harness.site import Site
from harness.waiting import wait_for
from pets.submissions import tokens
from tests.support import rooms, tournaments
from tests.support.community import browser_of, set_site

SECRETS = re.compile("alice|bob|mochi|Friday night|/media/", re.IGNORECASE)


@pytest.fixture
def world(db, alice, bob):
    """The values of routes' parts, for things that exist."""
    pet = store_pet()
    room = rooms.room_of(alice, bob, public=True)
    rooms.win(room, alice, alice)
    tournament = tournaments.started(alice, 4)
    set_site(members_only=True, email_domains="example.org")
    filename = pet.strip.name.rpartition("/")[2]
    return {
        **dict.fromkeys(["slug", "pet_id"], pet.slug),
        **{"code": room.code, "round_id": room.round_id, "tournament_id": tournament.pk, "handle": "alice"},
        **{"field": "strip", "filename": filename, "board": "total", "room": room, "tournament": tournament},
        **{"purchase_id": "0" * 8 + "-0000" * 3 + "-" + "0" * 12, "app_label": "pets"},
    }


def every_route(world, patterns=None, before="", namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        template, parts = normalize(each.pattern.regex.pattern)[0]
        path = before + template % {part: world.get(part, "1") for part in parts}
        if hasattr(each, "url_patterns"):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from every_route(world, each.url_patterns, path, inner)
        else:
            yield f"{namespace}{each.name}", f"/{path}"


def is_turned_away(reply):
    return reply.status_code == 401 or reply.get("Location", "").startswith("/auth?next=")


def test_every_route_turns_a_stranger_away_or_tells_them_nothing(world):
    routes = list(every_route(world))
    assert len(routes) > 200
    for name, path in routes:
        for client, method in [(Client(), "GET"), (Client(), "POST"), (browser_of(), "GET")]:
            reply = client.generic(method, path)
            assert name in members_only.OPEN_ROUTES or is_turned_away(reply), (method, path)
            assert not SECRETS.search(reply.content.decode().replace(path, "")), (method, path)


def test_the_lists_name_only_routes_that_exist(world):
    listed = members_only.OPEN_ROUTES | members_only.ROUTES_OF_A_SUBJECT | members_only.ROUTES_OF_ANY_GUEST
    assert listed <= {name for name, _ in every_route(world)}


def test_a_stranger_cannot_tell_what_exists(world):
    for there, missing in [("/players/alice", "/players/nobody"), (f"/play/{world['code']}", "/play/2222")]:
        assert Client().get(there).content == Client().get(missing).content


def test_what_a_member_gets_is_cached_privately_and_closed_to_other_sites(world, alice):
    for path in ["/", "/api/pets", f"/media/pets/strip/{world['filename']}", "/pets/mochi/poster.webp"]:
        reply = browser_of(alice).get(path)
        assert reply.status_code == 200
        assert "private" in reply["Cache-Control"]
        assert "public" not in reply["Cache-Control"]
        assert "Access-Control-Allow-Origin" not in reply


def test_a_members_token_reads_until_they_are_suspended(world, alice):
    agent = Client(headers={"Authorization": f"Bearer {tokens.issue(alice, 'Agent', 'brains')}"})
    assert [agent.get(path).status_code for path in ("/api/pets", "/brains/guide.md")] == [200, 200]
    assert agent.post(f"/play/{world['code']}", {"nickname": "Eve"}).status_code == 401
    assert agent.post("/api/tournaments", {"name": "x"}, "application/json").status_code == 401
    alice.is_active = False
    alice.save()
    assert agent.get("/api/pets").status_code == 401


def guest_of(member, path):
    link = browser_of(member).get(path).context["invite"]
    guest = browser_of()
    assert guest.get(link).status_code == 200
    return guest


def opened_by(guest, world):
    return {
        name for name, path in every_route(world) if not is_turned_away(guest.get(path))
    } - members_only.OPEN_ROUTES


def test_a_rooms_link_opens_that_room_and_nothing_else(world, alice, bob):
    guest = guest_of(alice, f"/play/{world['code']}")
    assert opened_by(guest, world) == members_only.ROUTES_OF_ANY_GUEST | {
        *("arena:room", "arena:sign_up", "arena:invite_qr_code", "arena:invite_preview", "arena:replay"),
        *("tv:room", "tv:room_now"),
    }
    assert is_turned_away(guest.get(f"/play/{rooms.room_of(bob).code}"))
    assert is_turned_away(guest.get(store_pet(1, "Other").sheet_url))


def test_a_guest_at_a_locked_door_is_not_shown_the_lobby(world, bob):
    room = rooms.room_of(bob)
    guest = guest_of(bob, room.get_absolute_url())
    rooms.act(room, actions.change_settings, bob, {"door": "locked"})
    reply = guest.get(room.get_absolute_url())
    assert (reply.status_code, SECRETS.search(reply.text)) == (403, None)


def test_a_guest_is_offered_no_sign_up_that_would_be_refused(world, alice, bob):
    set_site(email_domains="")
    room, tournament = (
        rooms.room_of(bob, entry="accounts"),
        tournaments.make_tournament(alice, entry="accounts"),
    )
    for member, path in [(bob, room.get_absolute_url()), (alice, tournament.get_absolute_url())]:
        reply = guest_of(member, path).get(path)
        assert (reply.status_code, re.findall(r".*/auth/signup.*", reply.text)) == (200, [])


def test_a_tournaments_link_opens_its_rooms_and_replays_until_a_day_after_it(world, alice, wait):
    tournament = world["tournament"]
    guest = guest_of(alice, tournament.get_absolute_url())
    room = tournaments.fight(tournaments.open_matches(tournament)[0])
    own = [room.get_absolute_url(), f"/rounds/{room.round_id}", f"{tournament.get_absolute_url()}/tv/now"]
    assert [guest.get(path).status_code for path in own] == [200] * 3
    assert all(
        is_turned_away(guest.get(path)) for path in (f"/play/{world['code']}", f"/rounds/{world['round_id']}")
    )
    tournaments.play_out(tournament)
    wait(25 * 3600)
    assert all(is_turned_away(guest.get(path)) for path in (*own, "/play/pets"))


def test_a_pass_is_for_one_subject_and_ends_with_its_member(world, bob):
    carol, room = make_user("carol"), world["room"]
    given = passes.make(carol.pk, room.pass_subject)
    for wrong in [given[:-1], "-", "é" * 40, passes.make(carol.pk, rooms.room_of(bob).pass_subject)]:
        assert is_turned_away(browser_of().get(room.get_absolute_url(), {"pass": wrong}))
    guest = guest_of(carol, room.get_absolute_url())
    assert guest.get(room.get_absolute_url()).context["invite"].endswith(given)
    carol.is_active = False
    carol.save()
    assert is_turned_away(guest.get(room.get_absolute_url()))


def test_an_open_site_has_no_passes(world, alice):
    set_site(members_only=False)
    cache.clear()
    assert "?" not in browser_of(alice).get(f"/play/{world['code']}").context["invite"]


@pytest.mark.live
def test_sockets_let_in_members_and_guests_and_send_everyone_else_away(tmp_path):
    with Site(tmp_path) as site:
        site.wait_until_stocked()
        (member,) = make_accounts(site, 1)
        code, other, page = member.open_room(), member.open_room(), make_tournament(member)
        early, following = Player(site.url, code), Follower(site.url, page)
        wait_for(lambda: following.parts, "the tournament")
        site.python("SiteSettings.objects.create(members_only=True)")
        wait_for(
            lambda: early.close_code == following.close_code == 4001, "those who were in to be sent away"
        )
        following.stop()

        stranger, outside = Player(site.url, code), Follower(site.url, page)
        wait_for(lambda: outside.close_code, "the refusal")
        outside.stop()
        assert (stranger.room, stranger.last_words, outside.parts) == (None, members_only.FOR_MEMBERS, {})

        link = re.search(r'id="invite" value="(.*?)"', member.request("GET", f"/play/{code}").text)[1]
        guest = Account(site.url, "", HTTP.get(link).cookies["sessionid"])
        HTTP.cookies.clear()
        assert Player(site.url, code, member).room
        assert Player(site.url, code, guest).room
        assert Player(site.url, other, guest).room is None
