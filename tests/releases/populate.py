"""Fills a new site with one of everything, through a release's own code, and writes down what it stored.

`record.py` runs this file with the release on the import path. It uses the names of version 1.0.0, which
every later release keeps. When a release stores something new, add it here before recording that release.
"""

import hashlib
import io
import json
import random
import sys
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import django

django.setup()

# ruff: noqa: E402 (models need Django set up)
from arena.upkeep import changing
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.test import Client
from PIL import Image

from accounts import closing
from accounts.chain import current_chain
from accounts.models import User
from accounts.wallets.faucet import claim_daily
from arena import engine, epochs, log, presence, referee, rooms
from arena.models import LogBatch, Round
from moderation import decisions, moderators, reports
from pets import counting, store
from pets.files import read_file
from pets.format import validate_files
from pets.format.animations import ROWS_BY_VERSION, cell_box, sheet_size, used_columns
from pets.models import Engagement, Pet
from pets.submissions import tokens
from shop import buying
from shop.models import Purchase
from shop.offers import new_offer

PASSWORD = "test-only password"
PROCESS = "relay.recorded"
ATTACK = 16
# Rows that a running site deletes by itself, because their time is up.
SHORT_LIVED = {"arena.Connection", "arena.LogBatch", "arena.Seat", "arena.WebProcess", "pets.Draft"}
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


def act(room, action, *arguments):
    with changing(room.pk) as locked:
        action(locked, *arguments)
    room.refresh_from_db()


def enter(room, user, name):
    presence.report_in(PROCESS)
    act(room, presence.arrive, presence.Arrival(f"{room.pk}-{name}", user), PROCESS)


def room_of(*users, public=False):
    room = rooms.create_room(users[0], public=public)
    for user in users:
        enter(room, user, user.handle)
    return room


def leave(room):
    for name in list(room.connections.values_list("pk", flat=True)):
        act(room, presence.depart, name)


def key_presses(round_, seed, ticks=engine.MAX_TICKS):
    """Everyone wanders and swings, a few times a second."""
    dice, people = random.Random(seed), [each.seat for each in round_.fighters.all() if not each.bot]
    return [(tick, dice.choice(people), dice.randrange(2 * ATTACK)) for tick in range(0, ticks, 9)]


def pack(entries):
    return b"".join(log.entry(*each) for each in entries)


def fight(room, owner, winner):
    """Launch a round, play it to a knockout that the given fighter wins, and leave it to the referee."""
    act(room, rooms.launch, owner)
    round_ = room.round
    for seed in range(200):
        presses = key_presses(round_, seed)
        outcome = engine.replay(round_.rules, round_.setup, presses)
        if outcome.winner == winner:
            played = pack(each for each in presses if each[0] < outcome.ticks)
            handover = epochs.Handover(round_.epoch, played, outcome.ticks, over=True)
            act(room, lambda locked, handover=handover: epochs.close(locked.round, handover))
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
    for winner in (0, 0, 1):
        referee.judge(fight(room, first, winner))
    act(room, rooms.launch, first)
    act(room, lambda locked: epochs.declare_void(locked.round, "The server lost part of this round's log."))
    enter(room, leaver, leaver.handle)
    referee.judge(fight(room, first, 2))
    leave(room)
    sparring = room_of(second)
    act(sparring, rooms.add_bot, second, 1)
    referee.judge(fight(sparring, second, 1))
    leave(sparring)


def leave_a_round_running(owner, rival, removed):
    room = room_of(owner, rival, removed, public=True)
    act(room, rooms.remove, owner, 2)
    act(room, rooms.add_bot, owner, 1)
    enter(room, None, "visitor")
    act(room, rooms.launch, owner)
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
        "collection": sorted([each.pet.slug, each.rarity] for each in user.collection.all()),
    }


def describe_pet(pet):
    names = (pet.sheet.name, pet.strip.name, pet.battle_sheet.name)
    return {
        "api": Client().get(f"/api/pets/{pet.slug}").json().get("pet"),
        "files": {f"/media/{name}": hashlib.sha256(read_file(name)).hexdigest() for name in names},
    }


def describe_round(round_):
    entries = log.entries(round_.log)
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


def primary_keys():
    return {
        model._meta.label: sorted(map(str, model.objects.values_list("pk", flat=True)))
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

    fill_catalogue(artist, moderator, veteran)
    go_shopping(veteran)
    pay_and_crash(loser)
    play_finished_rounds(veteran, artist, leaver)
    closing.delete_account(leaver)
    fight(room_of(winner, loser), winner, 0)
    room = leave_a_round_running(owner, rival, removed)
    # The recording must still work in years to come.
    Session.objects.update(expire_date=datetime(2200, 1, 1, tzinfo=UTC))

    facts = {
        "password": PASSWORD,
        "api_token": tokens.issue(artist, "laptop"),
        "accounts": {user.handle: describe_account(user) for user in User.objects.all()},
        "pets": {pet.slug: describe_pet(pet) for pet in Pet.objects.all()},
        "rounds": {each.pk: describe_round(each) for each in Round.objects.exclude(pk=room["round"])},
        "purchases": {str(each.pk): describe_purchase(each) for each in Purchase.objects.all()},
        "room": room,
        "rows": primary_keys(),
    }
    Path(facts_file).write_text(json.dumps(facts))
    connection.close()


if __name__ == "__main__":
    main(sys.argv[1])
