"""Fills a new site with one of everything, through a release's own code, and writes down what it stored.

`record.py` runs this file with the release on the import path, and a test runs it on today's code. When the site starts
to store something new, add it here.
"""

import hashlib
import io
import json
import random
import sys
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

import django

django.setup()

# ruff: noqa: E402 (models need Django set up)
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import F
from django.test import Client
from PIL import Image

from accounts import closing, display_names
from accounts.auth.sign_ins import SignIn
from accounts.chain import current_chain
from accounts.models import PointsEntry, User
from accounts.wallets.faucet import claim_daily
from announcements.models import Event, Webhook, seal
from arena import engine
from arena.models import LogBatch, Round, player_of
from arena.rooms import actions, people, presence
from arena.rounds import hosting, input_log, referee
from arena.rounds.launch import launch_round
from brains import entering
from brains.models import Version
from chat import reports as chat_reports
from chat import speaking
from chat.lines import Chat
from community.models import Invite
from moderation import decisions, moderators, reports, silencing
from pets import counting, store
from pets.files import read_file
from pets.format import validate_files
from pets.format.animations import ROWS_BY_VERSION, cell_box, sheet_size, used_columns
from pets.models import Engagement, Pet
from pets.submissions import tokens
from rankings import seasons
from shop import buying
from shop.models import Purchase
from shop.offers import new_offer
from solo import runs
from solo.daily.drawing import draw
from solo.models import Challenge
from tests.support import solo, tournaments
from tests.support.brains import IDLER
from tests.support.community import set_site
from tests.support.rankings import LONG_AGO
from tests.support.rooms import PROCESS, act, end_epoch, enter, make_visitor, room_of
from tournaments import leagues
from tournaments.models import Tournament

PASSWORD = "test-only password"
ATTACK = 16
# Rows that a running site deletes by itself, because their time is up.
SHORT_LIVED = {
    "arena.Connection",
    "arena.LogBatch",
    "arena.Seat",
    "arena.WebProcess",
    "codexarena.Heartbeat",
    "inbox.Notice",
    "pets.Draft",
}
# Rows whose every value must come back as it was stored. The API shows the other results.
KEPT_AS_THEY_ARE = {
    "accounts.User": ["handle", "display_name", "language"],
    "announcements.Webhook": ["name", "service", "events", "sealed_address", "sealed_secret"],
    "brains.Version": ["brain", "brain__owner", "brain__copy", "brain__is_open", "number", "source"],
    "chat.ChatReport": ["account", "reporter", "place", "text", "lines", "status"],
    "chat.Silence": ["account", "until"],
    "community.Invite": ["code", "note", "expires_at", "is_revoked"],
    "community.SiteSettings": ["name", "accent", "notice", "language", "has_shop", "members_only"],
    "mastery.Earned": ["user", "achievement"],
    "mastery.Mastery": ["rounds", "wins", "knockouts", "experience"],
    "solo.Challenge": ["rules", "design"],
    "solo.Run": ["user", "stage", "challenge", "stars", "score", "seconds", "points", "note", "is_best"],
    "tournaments.League": ["organiser", "ended_at"],
}
# The recording must still work in years to come.
FAR_OFF = datetime(2200, 1, 1, tzinfo=UTC)
clients = {}


def sign_up(handle):
    clients[handle] = client = Client(REMOTE_ADDR=f"192.0.2.{len(clients) + 1}")
    form = {"username": handle, "email": f"{handle}@example.com", "password1": PASSWORD}
    assert client.post("/auth/signup", form).status_code == 302
    return User.objects.get(handle=handle)


def package(number):
    """pet.json and a sheet with a small grey block in each frame, which keeps the recording small."""
    image, output = Image.new("RGBA", sheet_size(1)), io.BytesIO()
    for row in range(ROWS_BY_VERSION[1]):
        for column in used_columns(row, 1):
            left, top, _, _ = cell_box(row, column)
            image.paste((20 * number,) * 3 + (255,), (left + 64, top + 64, left + 128, top + 128))
    image.save(output, "WEBP", lossless=True)
    manifest = {
        "id": f"block-{number}",
        "displayName": f"Block {number}",
        "spritesheetPath": "spritesheet.webp",
    }
    return {"pet.json": json.dumps(manifest).encode(), "spritesheet.webp": output.getvalue()}


def submit(user, number, licence):
    files = [SimpleUploadedFile(name, content) for name, content in package(number).items()]
    form = {"files": files, "license": licence, "author": "Zoë 猫"}
    assert clients[user.handle].post("/submit", form).status_code == 302
    return Pet.objects.latest("pk")


def leave(room):
    for name in list(room.connections.values_list("pk", flat=True)):
        act(room, presence.depart, name)


def key_presses(round_, seed, ticks=engine.MAX_TICKS):
    """Everyone wanders and swings, a few times a second."""
    dice, people = random.Random(seed), [each.slot for each in round_.fighters.all() if not each.bot]
    return [(tick, dice.choice(people), dice.randrange(2 * ATTACK)) for tick in range(0, ticks, 9)]


def pack(entries):
    return b"".join(input_log.entry(*each) for each in entries)


def fight(room, owner, winner, rules=engine.CURRENT_RULES):
    """Launch a round, play it to a knockout that the given fighter wins, and leave it to the referee."""
    with patch("arena.rooms.starting.launch_round", partial(launch_round, rules=rules)):
        act(room, actions.launch, owner)
    round_ = room.round
    for seed in range(200):
        presses = key_presses(round_, seed)
        outcome = engine.replay(round_.rules, round_.setup, presses)
        if outcome.winner == winner:
            played = pack(each for each in presses if each[0] < outcome.ticks)
            end_epoch(room, played, outcome.ticks, over=True)
            return round_.pk
    raise AssertionError("No seed gave that winner.")


def fill_catalogue(artist, moderator, fan):
    published, removed = submit(artist, 6, "CC0-1.0"), submit(artist, 7, "CC0-1.0")
    submit(artist, 8, licence="")  # which waits for a review
    moderators.appoint(moderator)
    reports.file_report(published, kind="other", details="Is this theirs?", reporter=fan)
    decisions.take_down(removed, moderator, reason="Not the publisher’s art.")
    for kind in Engagement.Kind:
        counting.count(published, fan, kind)


def go_shopping(user):
    claim_daily(current_chain(), user.wallet)
    buying.buy(user, new_offer(user), "lucky")
    buying.buy(user, new_offer(user), "")


def pay_and_crash(user):
    """The chain has the payment, and the site stopped before it minted the pet."""
    with patch.object(buying, "send_and_check", lambda chain, made: chain.send(made.signed_transaction)):
        buying.buy(user, new_offer(user), "interrupted")


def play_finished_rounds(first, second, leaver):
    room = room_of(first, second)
    for winner, rules in [(0, 1), (0, engine.CURRENT_RULES), (1, engine.CURRENT_RULES)]:
        referee.judge(fight(room, first, winner, rules))
    act(room, actions.launch, first)
    act(room, lambda locked: hosting.declare_void(locked.round, "The server lost part of this round's log."))
    enter(room, leaver)
    referee.judge(fight(room, first, 2))
    leave(room)
    sparring = room_of(second)
    act(sparring, actions.add_bot, second, 1)
    referee.judge(fight(sparring, second, 1))
    leave(sparring)


def play_rated_rounds(first, second):
    room = room_of(first, second, rated="yes", series=2)
    for winner in (0, 1, 0):
        referee.judge(fight(room, first, winner))
    leave(room)
    with transaction.atomic():
        first.ledger.create(
            amount=100, wins=0, kind=PointsEntry.Kind.BONUS, reference="a prize", earned_at=LONG_AGO
        )
    User.objects.filter(pk=first.pk).update(points=F("points") + 100)
    seasons.close_due()


def play_alone(user):
    solo.win(solo.start_easy_stage(user))
    solo.hand_in(runs.start_stage(user, "opening-bell"), b"", 200, over=False)
    yesterday = solo.easy_challenge().day - timedelta(days=1)
    Challenge.objects.create(day=yesterday, rules=engine.CURRENT_RULES, design=draw(yesterday))
    solo.win(solo.start_daily(user))


def hold_tournaments(organiser, rival):
    """One is finished, and the other has had its first match."""
    finished = tournaments.started(organiser, [organiser, rival, make_visitor("王小明"), make_visitor("Zoë")])
    while matches := tournaments.open_matches(finished):
        players = tournaments.players_of(matches[0])
        leave(tournaments.fight(matches[0], *sorted(players, key=lambda each: each != player_of(organiser))))
    running = tournaments.started(organiser, 4)
    leave(tournaments.fight(tournaments.open_matches(running)[0]))
    # A tournament is cancelled a day after its start.
    Tournament.objects.filter(pk=running.pk).update(starts_at=FAR_OFF)
    return {"finished": finished.pk, "running": running.pk}


def hold_a_league(organiser):
    night = tournaments.started(organiser, 4, played_as="swiss")
    while matches := tournaments.open_matches(night):
        leave(tournaments.fight(matches[0]))
    night.refresh_from_db()
    leagues.league_of(night)
    night.save()
    return night.pk


def make_it_theirs(member):
    set_site(name="Zoë’s 猫 club", accent="#66ccff", notice="Fridays at six.")
    Invite.objects.create(note="The team")
    # It is off, so that no test posts to it.
    address = seal("http://127.0.0.1/hook")
    Webhook.objects.create(
        name="Chat", service="plain", events=[Event.PODIUM], is_on=False, sealed_address=address
    )
    display_names.set_display_name(member, "李雷")
    User.objects.filter(pk=member.pk).update(language="zh-hans")
    brain = entering.submit(member, IDLER, copy_id=member.collection.first().pk)
    brain.versions.update(is_settled=True)


def report_chat(speaker, reporter, moderator):
    sign_in = SignIn.of(speaker, clients[speaker.handle].session.session_key)
    lines = [speaking.say(Chat("room-1", "Room K7QD"), sign_in, text) for text in ("Zoë 猫 <b>", "Rude")]
    _, upheld = (chat_reports.file_report(each["lines"][0]["token"], reporter) for each in lines)
    silencing.uphold(upheld, moderator, reason="Rudeness.")


def leave_a_round_running(owner, rival, removed):
    room = room_of(owner, rival, removed, public=True)
    act(room, people.remove, owner, player_of(removed).pk)
    act(room, actions.add_bot, owner, 1)
    act(room, presence.arrive, presence.Arrival("nameless", None), PROCESS)
    act(room, actions.launch, owner)
    saved = key_presses(room.round, 0, ticks=300)
    LogBatch.objects.create(
        round=room.round, epoch=room.round.epoch, offset=0, entries=pack(saved), ticks=300
    )
    return {
        "code": room.code,
        "round": room.round.pk,
        "setup": room.round.setup,
        "log": saved,
        "people": [owner.handle, rival.handle],
        "removed": removed.handle,
    }


def describe_account(user):
    return {
        "session": clients[user.handle].cookies["sessionid"].value,
        "address": user.wallet.address,
        "lamports": current_chain().balance(user.wallet.pubkey),
        "totals": [user.points, user.wins],
        "collection": sorted(
            [each.pet.slug, each.rarity] for each in user.collection.exclude(origin="published")
        ),
    }


def describe_pet(pet):
    names = (pet.sheet.name, pet.strip.name, pet.battle_sheet.name)
    return {
        "api": Client().get(f"/api/pets/{pet.slug}").json().get("pet"),
        "files": {f"/media/{name}": hashlib.sha256(read_file(name)).hexdigest() for name in names},
    }


def describe_round(round_):
    entries = input_log.entries(round_.log)
    return {
        "status": round_.status,
        "setup": round_.setup,
        "log": entries,
        "winner": engine.replay(round_.rules, round_.setup, entries).winner,
        "names": [each.name for each in round_.fighters.all()],
        "points": [each.points for each in round_.fighters.all()],
    }


def describe_purchase(purchase):
    return {
        "buyer": purchase.wallet.owner.handle,
        "status": purchase.status,
        "shown": [purchase.signature, purchase.seed_hash, purchase.seed, f">{purchase.roll}<"],
    }


def api_answers(finished_tournaments):
    judged = Round.objects.filter(status=Round.Status.JUDGED)
    paths = [
        *(f"/api/tournaments/{each}" for each in finished_tournaments),
        "/api/rankings/rating",
        f"/api/seasons/{LONG_AGO:%Y-%m}",
    ]
    replies = {path: Client().get(path) for path in [*paths, *(f"/api/rounds/{each.pk}" for each in judged)]}
    assert {reply.status_code for reply in replies.values()} == {200}
    return {path: reply.json() for path, reply in replies.items()}


def lasting(model):
    """New rules give the house brains new versions."""
    return Version.objects.exclude(brain__owner=None) if model is Version else model.objects.all()


def values():
    return {
        label: list(lasting(apps.get_model(label)).values("pk", *fields))
        for label, fields in KEPT_AS_THEY_ARE.items()
    }


def primary_keys():
    return {
        model._meta.label: sorted(map(str, lasting(model).values_list("pk", flat=True)))
        for model in apps.get_models()
        if model._meta.label not in SHORT_LIVED and model._meta.app_label not in ("auth", "contenttypes")
    }


@patch("celery.app.amqp.anon_nodename", lambda: "recorder")  # queued tasks would name this machine
def main(facts_file):
    call_command("migrate", verbosity=0)
    for number in range(1, 6):
        report = validate_files(*package(number).values())
        store.add_pet(
            report.package, source=Pet.Source.IMPORT, status=Pet.Status.PUBLISHED, license="CC0-1.0"
        )
    handles = ["veteran", "artist", "reviewer", "leaver", "opener", "rival", "removed", "winner", "loser"]
    veteran, artist, moderator, leaver, owner, rival, removed, winner, loser = map(sign_up, handles)

    champion, runner_up = map(sign_up, ["champion", "runner_up"])
    fill_catalogue(artist, moderator, veteran)
    go_shopping(veteran)
    pay_and_crash(loser)
    play_finished_rounds(veteran, artist, leaver)
    closing.delete_account(leaver)
    play_rated_rounds(champion, runner_up)
    play_alone(champion)
    held = hold_tournaments(champion, runner_up)
    night = hold_a_league(champion)
    make_it_theirs(sign_up("member"))
    report_chat(runner_up, champion, moderator)
    fight(room_of(winner, loser), winner, 0)
    room = leave_a_round_running(owner, rival, removed)
    Session.objects.update(expire_date=FAR_OFF)
    facts = {
        "password": PASSWORD,
        "api_token": tokens.issue(artist, "laptop"),
        "accounts": {user.handle: describe_account(user) for user in User.objects.all()},
        "pets": {pet.slug: describe_pet(pet) for pet in Pet.objects.all()},
        "rounds": {each.pk: describe_round(each) for each in Round.objects.exclude(pk=room["round"])},
        "purchases": {str(each.pk): describe_purchase(each) for each in Purchase.objects.all()},
        "room": room,
        "tournaments": held,
        "api": api_answers([held["finished"], night]),
        "values": values(),
        "rows": primary_keys(),
    }
    Path(facts_file).write_text(json.dumps(facts, default=str))
    connection.close()


if __name__ == "__main__":
    main(sys.argv[1])
