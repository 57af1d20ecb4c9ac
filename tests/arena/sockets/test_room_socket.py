from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from arena.relay import frames
from arena.relay.sockets import BURST, MOST_UNREAD, Close
from harness.hosting import Hosting
from harness.players import launch, make_visitor
from harness.waiting import wait_for


def test_a_page_on_another_site_cannot_open_a_socket(gather, join):
    (host,) = gather(1)
    with pytest.raises(InvalidStatus, match="403"):
        join(host.code, host.account, origin="http://elsewhere.example")
    host.sync()


def test_a_wrong_code_is_answered_in_words(join):
    stranger = join("0000")
    wait_for(lambda: stranger.close_code)
    assert stranger.close_code == Close.REFUSED
    assert "No room has the code 0000" in stranger.last_words


@pytest.mark.parametrize("protocol", ["", 1, 3])
def test_a_client_of_another_protocol_is_told_which_one_to_speak(duel, join, protocol):
    client = join(duel[0].code, protocol=protocol)
    assert (client.close_code, client.room) == (Close.REFUSED, None)
    assert "?protocol=2" in client.last_words


def test_the_ninth_person_is_told_the_room_is_full_or_joins_the_queue(gather, join, new_account):
    (host,) = gather(1)
    for _ in range(7):
        host.command("add-bot", level=2)
    wait_for(lambda: len(host.room["seats"]) == 8)
    late = join(host.code, new_account(), query="?watch")
    assert "This room is full" in late.refused("sit")
    assert late.room["you"]["seat"] is None
    wait_for(lambda: host.room["watching"] == 1)
    queued = join(host.code, new_account())
    assert [each["turn"] for each in queued.room["watchers"]] == [1, None]
    host.command("remove-bot", bot=host.room["seats"][3]["id"])
    wait_for(lambda: queued.room["you"]["seat"] == 3, "the free seat")


def test_a_visitor_sits_borrows_keeps_the_seat_over_a_reload_and_hosts(site, gather, join, run):
    (owner,) = gather(1)
    pip = make_visitor(site.url, owner.code, "Pip")
    first = join(owner.code, pip)
    (slug,) = site.python("result = [Pet.objects.safe().latest('pk').slug]")
    first.command("borrow", slug=slug)
    wait_for(lambda: first.room["seats"][1]["borrowedPet"] == slug, "the pet")
    first.close()
    wait_for(lambda: not owner.room["seats"][-1]["present"], "the visitor to be away")

    again = join(owner.code, pip)
    seat = again.room["seats"][again.room["you"]["seat"]]
    assert (seat["handle"], seat["visitor"], seat["borrowedPet"]) == ("~Pip", True, slug)
    owner.command("hand-over", player=owner.room["seats"][1]["player"])
    wait_for(lambda: again.room["seats"][1]["owner"], "the room")
    run(again)
    launch(again, owner)
    owner.command("stand")
    result = again.result()
    assert (result["outcome"]["winner"], result["points"]) == (again.slot, [0, 0])


def test_a_pet_that_is_not_yours_is_refused(gather):
    host, follower = gather(2)
    theirs = host.room["seats"][1]["ownedPet"]
    assert host.refused("choose", pet=theirs) == "That pet is not in your collection."
    assert follower.room["seats"][0]["ownedPet"] != theirs


def test_only_the_owner_runs_the_room(gather, join):
    host, follower = gather(2)
    assert follower.refused("launch") == "Only the room’s owner can start a round."
    assert follower.refused("remove", player=1) == "Only the room’s owner can remove players."
    assert join(host.code).refused("sit") == "Sign in to take part."


@pytest.mark.parametrize(
    "frame",
    [
        "not json",
        "[" * 2000,
        '{"type": ["launch"]}',
        '{"type": "add-bot", "level": "1"}',
        '{"type": "choose", "pet": 99999999999999999999999}',
        '{"type": "borrow", "slug": "a\\u0000"}',
        b"\x09",
        b"\x01\x00",
        b"\x02\x00\x00\x05\x00\x00\xff",
        b"\x03",
    ],
    ids=lambda frame: repr(frame[:24]),
)
def test_a_malformed_frame_is_answered_and_harms_nothing(gather, frame):
    (host,) = gather(1)
    host.socket.send(frame)
    assert wait_for(lambda: host.refusals)[0].startswith("Ignored a frame: ")
    host.command("add-bot", level=1)
    wait_for(lambda: len(host.room["seats"]) == 2)


@pytest.mark.parametrize("size", [frames.LARGEST_FRAME + 1, 2_000_000])
def test_an_oversized_frame_closes_that_socket_alone(gather, size):
    host, follower = gather(2)
    with suppress(ConnectionClosed):
        follower.socket.send(bytes(size))
    wait_for(lambda: follower.close_code)
    wait_for(lambda: not host.room["seats"][1]["present"])
    host.sync()


def test_a_flood_closes_that_socket_alone(gather):
    host, follower = gather(2)
    follower.answers_after = (
        0.01  # so that it is still busy with probes when the server's wait for its goodbye ends
    )
    with suppress(ConnectionClosed):
        for _ in range(BURST * 20):
            follower.socket.send(frames.PING_FRAME.pack(frames.PING, 0, 0))
    assert wait_for(lambda: follower.close_code) == Close.FLOOD
    assert "Too many messages" in follower.last_words
    host.sync()


def test_a_second_tab_takes_the_seat_over(gather, join):
    host, follower = gather(2)
    second = join(follower.code, follower.account)
    assert wait_for(lambda: follower.close_code) == Close.REPLACED
    assert second.room["you"]["seat"] == 1
    host.sync()
    assert [seat["present"] for seat in second.room["seats"]] == [True, True]


def test_a_removed_player_is_told_and_cannot_come_back(gather, join):
    host, follower = gather(2)
    host.command("remove", player=follower.room["you"]["player"])
    assert wait_for(lambda: follower.close_code) == Close.REFUSED
    again = join(follower.code, follower.account)
    assert again.last_words == follower.last_words
    assert again.last_words.startswith("The owner removed you from this room.")


def test_a_reader_that_is_behind_skips_snapshots_and_then_gets_fresh_ones(gather):
    host, follower = gather(2)
    follower.reads_promptly = False
    hosting = Hosting(host)
    launch(host, follower)
    wait_for(lambda: hosting.state and hosting.sent > MOST_UNREAD + 10)
    assert len(follower.snapshots) == MOST_UNREAD
    skipped_to = hosting.state["tick"]
    follower.sync()
    assert wait_for(lambda: follower.snapshots[MOST_UNREAD:])[0].tick >= skipped_to
    hosting.stop()


def test_suspending_an_account_ends_its_socket_and_its_round(gather, site):
    host, follower = gather(2)
    hosting = Hosting(host)
    launch(host, follower)
    site.python(
        f"from accounts.closing import suspend; suspend(User.objects.get(handle={follower.account.handle!r}))"
    )
    wait_for(lambda: follower.close_code)
    assert host.result()["outcome"]["winner"] == host.slot
    assert host.round["cast"][1]["handle"] == "Former player"
    hosting.stop()


def test_a_tab_that_reconnects_by_itself_yields_to_a_newer_one(gather, join):
    (host,) = gather(1)
    phone = join(host.code, host.account, query="?tab=phone")
    assert join(host.code, host.account, query="?tab=laptop&resume").close_code == Close.REPLACED
    phone.sync()
    assert join(host.code, host.account, query="?tab=phone&resume").room["you"]["seat"] == 0
