"""News for a group's chat, sent to a loopback stand-in for each service."""

import hmac
import json
import re
from base64 import b64decode, b64encode
from datetime import timedelta

import pytest
from django.utils import timezone

from announcements import tasks
from announcements.models import Delivery, Event, Webhook
from announcements.services import service_at
from brains.models import Version
from codexarena.celery import app
from harness.factories import make_user
from harness.loopback import LoopbackServer, QuietHandler
from moderation import moderators
from rankings.models import PeriodScore
from rankings.periods import week_of
from tests.support import rooms, tournaments
from tests.support.brains import enter_brain
from tests.support.community import browser_of, set_site
from tournaments import organising

NASTY = '@everyone <!here> <at user_id="all"></at> [x](http://e.co)'


class Receiver(QuietHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append((self.path, self.headers, body))
        status, headers, answer = (
            self.server.answers.pop(0) if self.server.answers else (200, {}, '{"code": 0}')
        )
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.encode())


@pytest.fixture
def chat():
    app.conf.task_always_eager = True
    with LoopbackServer(Receiver) as server:
        server.posts, server.answers = [], []
        yield server
    app.conf.task_always_eager = False


@pytest.fixture
def admin(pets):
    return browser_of(make_user("boss", is_staff=True, is_superuser=True))


@pytest.fixture
def connect(admin, chat):
    def connect(service="plain", **fields):
        form = {"name": "Chat", "address": f"{chat.url}/hooks/t0ken", "events": Event.values, "is_on": "on"}
        reply = admin.post("/admin/announcements/webhook/add/", form | {"service": service} | fields)
        tasks.announce()
        assert b"will post its news here" in chat.posts.pop()[2]
        return reply

    return connect


def heard(chat):
    for _ in range(3):
        tasks.announce()
    posts, chat.posts = chat.posts, []
    return [json.loads(body) for _, _, body in posts]


def announce_a_nasty_name(chat, alice):
    organising.edit(tournaments.make_tournament(alice).pk, alice, name=NASTY)
    tasks.announce()
    ((path, headers, body),) = chat.posts
    return path, headers, body


def test_discord_gets_text_that_mentions_nobody_and_has_no_markdown(connect, chat, alice):
    connect("discord")
    path, _, body = announce_a_nasty_name(chat, alice)
    message = json.loads(body)
    text, link = message["content"].split("\n")
    assert (path, message["allowed_mentions"]) == ("/hooks/t0ken?wait=true", {"parse": []})
    assert NASTY in text.replace("\\", "")
    assert not re.search(r"(?<!\\)[@<\[:.]", text)
    assert link.startswith("http://testserver/tournaments/")


def test_slack_gets_plain_text_with_its_control_characters_escaped(connect, chat, alice):
    connect("slack")
    message = json.loads(announce_a_nasty_name(chat, alice)[2])
    assert message["blocks"][0]["text"] == {"type": "plain_text", "text": message["text"], "emoji": False}
    assert "&lt;!here&gt;" in message["text"]
    assert message["mrkdwn"] is False


def test_feishu_gets_a_signed_post_with_no_tags(connect, chat, alice):
    connect("feishu", secret="s3cret")
    body = announce_a_nasty_name(chat, alice)[2]
    message = json.loads(body)
    key = f"{message['timestamp']}\ns3cret".encode()
    assert (message["msg_type"], b64decode(message["sign"])) == (
        "post",
        hmac.new(key, digestmod="sha256").digest(),
    )
    assert b"<at" not in body


def test_a_plain_address_gets_json_that_its_secret_verifies(connect, chat, alice):
    secret = connect().context["secret"]
    _, headers, body = announce_a_nasty_name(chat, alice)
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    signature = b64encode(hmac.new(b64decode(secret[6:]), signed, "sha256").digest()).decode()
    assert (headers["webhook-signature"], json.loads(body)["data"]["name"]) == (f"v1,{signature}", NASTY)


@pytest.mark.parametrize(
    ("address", "service"),
    [
        ("https://ptb.discord.com/api/webhooks/1/x", "discord"),
        ("https://hooks.slack.com/services/T/B/x", "slack"),
        ("https://open.feishu.cn/open-apis/bot/v2/hook/x", "feishu"),
        ("https://discord.com.example.org/", "plain"),
    ],
)
def test_the_service_is_told_from_the_address(address, service):
    assert service_at(address) == service


def test_public_rooms_and_listed_tournaments_are_announced_once_and_private_ones_never(
    connect, chat, alice, bob
):
    connect()
    rooms.room_of(bob)
    tournaments.play_out(tournaments.started(alice, 4, public=False))
    assert heard(chat) == []
    room, tournament = rooms.room_of(alice, public=True), tournaments.make_tournament(alice, 4)
    opened, soon = heard(chat)
    assert (opened["url"], soon["text"]) == (
        f"http://testserver/play/{room.code}",
        "“Friday night” starts in 5 minutes. Enter now!",
    )
    organising.start_early(tournament.pk, alice)
    tournaments.play_out(tournament)
    (podium,) = heard(chat)
    assert f"1st: {tournament.entries.get(place=1).name}" in podium["text"]


def test_news_is_in_the_sites_language(connect, chat, alice):
    connect()
    set_site(language="es")
    tournaments.make_tournament(alice)
    assert [each["text"] for each in heard(chat)] == ["«Friday night» empieza en 5 minutos. ¡Inscríbete ya!"]


def test_the_weeks_board_comes_on_monday(connect, chat, alice, wait):
    connect(events=[Event.WEEK])
    week = week_of(timezone.now())
    PeriodScore.objects.create(period=week.key, user=alice, points=1200, wins=3, is_listed=True)
    rooms.room_of(alice, public=True)
    assert heard(chat) == []
    wait((week.ends_at + timedelta(minutes=11) - timezone.now()).total_seconds())
    assert [each["text"] for each in heard(chat)] == ["Last week on Codex Arena\n1st: alice, 1,200 points"]


def test_a_new_ladder_leader_is_announced_once_it_has_settled(connect, chat, alice):
    connect()
    brain = enter_brain(alice, rating=9000, rounds=20)
    assert heard(chat) == []
    Version.objects.filter(brain=brain).update(is_settled=True)
    assert [each["data"]["owner"] for each in heard(chat)] == ["alice"]


def test_a_failure_is_tried_again_no_sooner_than_asked_and_not_for_ever(connect, chat, alice, wait):
    connect(events=[Event.PODIUM])
    chat.answers += [(429, {"Retry-After": "100.5"}, ""), *[(502, {}, "")] * 9]
    tournaments.play_out(tournaments.started(alice, 4))
    counts = []
    for seconds in (0, 90, 15, 1000, 1000, 1000, 1000):
        wait(seconds)
        counts.append(len(heard(chat)))
    assert counts == [1, 0, 1, 1, 1, 1, 0]
    assert Delivery.objects.last().outcome == "Not sent: its server answered 502."


@pytest.mark.parametrize(
    ("service", "answer", "outcome"),
    [
        ("slack", (404, {}, "no_service"), "Not sent: its server answered 404"),
        ("plain", (302, {"Location": "/elsewhere"}, ""), "Not sent: its server answered 302"),
        ("feishu", (200, {}, '{"code": 19021}'), "Not sent: Feishu answered with the code 19021"),
        ("feishu", (200, {}, '{"code": 11232}'), "Will try again"),
    ],
)
def test_the_admin_sees_why_a_message_was_not_sent(connect, chat, admin, service, answer, outcome):
    chat.answers.append(answer)
    connect(service)
    assert (chat.posts, outcome in admin.get("/admin/announcements/webhook/").text) == ([], True)


def test_an_address_is_never_shown_or_stored_as_it_is_and_outlasts_an_edit(
    connect, chat, admin, bob, settings
):
    connect("slack")
    page = f"/admin/announcements/webhook/{Webhook.objects.get().pk}/change/"
    assert admin.post(page, {"name": "Renamed", "events": [Event.ROOM], "is_on": "on"}).status_code == 302
    assert "t0ken" not in admin.get(page).text + str(Webhook.objects.values().get())
    rooms.room_of(bob, public=True)
    assert "blocks" in heard(chat)[0]
    moderators.appoint(bob)
    assert browser_of(bob).get(page).status_code == 403
    settings.SECRET_KEY = "another"
    rooms.room_of(make_user("carol"), public=True)
    assert heard(chat) == []
    assert "pasted again" in Delivery.objects.last().outcome


def test_a_second_room_is_not_announced_and_neither_is_one_that_is_no_longer_news(connect, chat, alice, wait):
    connect()
    chat.answers.append((429, {"Retry-After": "900"}, ""))
    for _ in range(2):
        rooms.room_of(alice, public=True)
    assert len(heard(chat)) == 1
    wait(1000)
    assert (heard(chat), Delivery.objects.last().outcome) == ([], "Not sent: it is no longer news.")
