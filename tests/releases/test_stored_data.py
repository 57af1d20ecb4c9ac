"""What a release stored opens whole: `up` starts on its data folder, or on its PostgreSQL dump.

These tests use only HTTP, sockets and released Python names, so that they hold whatever the models become.
"""

import hashlib
import json
import os
import re
import subprocess
import tarfile
from contextlib import ExitStack, closing

import httpx
import pytest

from harness.players import Account, Player
from harness.services import scratch_database
from harness.site import Site
from harness.waiting import wait_for
from tests.releases.recordings import KEYS, RELEASES

pytestmark = pytest.mark.live

RECORDINGS = [
    pytest.param(folder / f"{kind}.tar.xz", id=f"{folder.name}-{kind}", marks=marks)
    for folder in RELEASES
    for kind, marks in [("embedded", []), ("postgresql", [pytest.mark.production])]
]
# The release left a round unjudged and a purchase unsettled, so these accounts gain something.
STILL_OWED = {"winner", "loser"}


class Upgraded:
    def __init__(self, site, facts):
        self.site, self.facts = site, facts
        self.accounts = {
            handle: Account(site.url, handle, each["session"]) for handle, each in facts["accounts"].items()
        }

    def get(self, path, handle="veteran"):
        return self.accounts[handle].request("GET", path)

    def enter_room(self, handle):
        return Player(self.site.url, self.facts["room"]["code"], self.accounts[handle])

    def replay(self, round_id):
        """What the replay page hands to its script, once the round is judged."""
        wait_for(lambda: self.get(f"/rounds/{round_id}").status_code != 404, "the referee")
        page = self.get(f"/rounds/{round_id}").raise_for_status().text
        return json.loads(re.search(r'<script id="replay"[^>]*>(.*?)</script>', page)[1])


@pytest.fixture(scope="module", params=RECORDINGS)
def old(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(request.param) as archive:
        archive.extractall(folder, filter="data")
    with ExitStack() as stack:
        environment = {"DATABASE_URL": "", "REDIS_URL": "", **dict.fromkeys(KEYS, "")}
        if (folder / "dump.sql").exists():
            if not os.environ.get("DATABASE_URL"):
                pytest.skip("Needs PostgreSQL and Redis. Run: make test-all")
            url = stack.enter_context(scratch_database(os.environ["DATABASE_URL"]))
            restore = ["psql", "--quiet", "--set=ON_ERROR_STOP=1", "--file", folder / "dump.sql", url]
            subprocess.run(restore, check=True, stdout=subprocess.DEVNULL)
            environment = {"DATABASE_URL": url, **KEYS}
        site = stack.enter_context(Site(folder, **environment))
        upgraded = Upgraded(site, json.loads((folder / "facts.json").read_text()))
        # At once, as their open tabs would, because a seat is kept for only so long.
        upgraded.players = [
            stack.enter_context(closing(upgraded.enter_room(handle)))
            for handle in upgraded.facts["room"]["people"]
        ]
        yield upgraded
        assert "Traceback" not in site.output


def test_the_room_keeps_its_people_and_its_bot_and_its_round_goes_on_from_the_saved_log(old):
    room, (owner, rival) = old.facts["room"], old.players
    assert [seat["handle"] for seat in rival.room["seats"]] == [*room["people"], "Easy bot"]
    assert (rival.round["id"], rival.round["setup"]) == (room["round"], room["setup"])
    assert "Only the room’s" in rival.refused("launch")

    # Neither socket simulates, so the round ends when both give up their seats.
    for player in (rival, owner):
        player.command("stand")
    assert owner.result()["status"] == "judged"
    assert old.replay(room["round"])["log"][: len(room["log"])] == room["log"]


def test_a_removed_player_stays_out(old):
    with closing(old.enter_room(old.facts["room"]["removed"])) as player:
        assert player.room is None
        assert "removed you" in player.last_words


def test_no_row_is_lost(old):
    # Rooms that were empty have long since closed. The one with people in it has a test of its own.
    rows = {label: keys for label, keys in old.facts["rows"].items() if label != "arena.Room"}
    missing = old.site.python(f"""
        from django.apps import apps
        result = [
            [label, key]
            for label, keys in {rows!r}.items()
            for key in set(keys) - set(map(str, apps.get_model(label).objects.values_list("pk", flat=True)))
        ]
    """)
    assert missing == []


def test_sessions_passwords_and_api_tokens_still_work(old):
    for handle in old.accounts:
        assert f"{handle}@example.com" in old.get("/account", handle).text
    assert old.get("/admin/", "reviewer").status_code == 200
    assert old.get("/admin/", "veteran").status_code != 200

    with httpx.Client(base_url=old.site.url, timeout=60, follow_redirects=True) as browser:
        token = browser.get("/auth").cookies["csrftoken"]
        form = {
            "login": "veteran@example.com",
            "password": old.facts["password"],
            "csrfmiddlewaretoken": token,
        }
        browser.post("/auth", data=form)
        assert browser.get("/account").url.path == "/account"

    find_owner = (
        f"from pets.submissions.tokens import owner_of; result = str(owner_of({old.facts['api_token']!r}))"
    )
    assert old.site.python(find_owner) == "artist"


def test_every_wallet_keeps_its_money_and_can_sign(old):
    wallets = old.site.python("""
        from accounts.chain import current_chain
        from accounts.chain.transfers import transfer_message
        from accounts.models import User
        from accounts.wallets.keypairs import sign, wallet_of
        chain, result = current_chain(), {}
        for user in User.objects.all():
            wallet = wallet_of(user)
            message = transfer_message(wallet.pubkey, chain.treasury, 1, "", chain.latest_blockhash().value)
            sign(wallet, message).verify()
            result[user.handle] = [wallet.address, chain.balance(wallet.pubkey)]
    """)
    accounts = old.facts["accounts"]
    assert wallets == {handle: [each["address"], each["lamports"]] for handle, each in accounts.items()}


def test_collections_and_totals_are_unchanged_and_the_totals_equal_the_ledger(old):
    stored = old.site.python("""
        from django.db.models import Sum
        from accounts.models import User
        users = User.objects.annotate(earned=Sum("ledger__amount", default=0))
        result = {
            user.handle: {
                "off_by": user.points - user.earned,
                "collection": sorted(
                    [each.pet.slug, each.rarity] for each in user.collection.exclude(origin="published")
                ),
            }
            for user in users
        }
    """)
    assert {each["off_by"] for each in stored.values()} == {0}
    for handle, account in old.facts["accounts"].items():
        if handle not in STILL_OWED:
            assert stored[handle]["collection"] == account["collection"]
        if handle not in {*STILL_OWED, *old.facts["room"]["people"]}:
            assert list(old.accounts[handle].totals()) == account["totals"]


def test_stored_points_count_in_their_week_and_season_and_stored_rounds_for_their_pets(old):
    off_by, wins_of_pets = old.site.python("""
        from collections import Counter
        from django.db import connection, transaction
        from accounts.models import PointsEntry
        from rankings.models import PeriodScore, PetTotal
        with transaction.atomic():  # One snapshot, as the referee may be paying the release's last round.
            if connection.vendor == "postgresql":
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            sums = Counter({(each.user_id, each.period): each.points for each in PeriodScore.objects.all()})
            for entry in PointsEntry.objects.all():
                for form in ("%G-W%V", "%Y-%m"):
                    sums[entry.user_id, entry.earned_at.strftime(form)] -= entry.amount
        result = [list(set(sums.values())), sum(PetTotal.objects.values_list("wins", flat=True))]
    """)
    assert off_by == [0]
    assert wins_of_pets > 0


def test_stored_rounds_count_towards_the_mastery_of_the_copies_that_fought(old):
    fought, counted = old.site.python("""
        from arena.models import Fighter
        from mastery.models import Performance
        from mastery.tasks import count_past_rounds
        count_past_rounds()
        past = {"round__status": "judged", "user__handle": "veteran"}
        result = [
            sorted(Fighter.objects.filter(**past).values_list("round", "pet", "won")),
            sorted(Performance.objects.filter(**past).values_list("round", "copy__pet", "won")),
        ]
    """)
    assert counted == fought != []


def test_a_publisher_has_gained_one_common_copy_of_each_of_their_public_pets(old):
    given, published = old.site.python("""
        from accounts.models import OwnedPet
        from pets.models import Pet
        given = OwnedPet.objects.filter(origin="published", pet__in=Pet.objects.public())
        given = given.values_list("owner__handle", "pet__slug", "rarity")
        published = Pet.objects.public().exclude(publisher=None).values_list("publisher__handle", "slug")
        result = [sorted(given), sorted(published)]
    """)
    assert given == [[*each, "common"] for each in published] != []


def test_pets_keep_their_art_their_stats_and_their_privacy(old):
    for slug, pet in old.facts["pets"].items():
        for path, digest in pet["files"].items():
            assert hashlib.sha256(old.get(path, "reviewer").content).hexdigest() == digest
            assert old.get(path, "rival").status_code == (200 if pet["api"] else 404)
        reply = httpx.get(f"{old.site.url}/api/pets/{slug}", timeout=60)
        if pet["api"]:
            kept = {name: value for name, value in pet["api"].items() if not name.endswith("Url")}
            assert {name: reply.json()["pet"][name] for name in kept} == kept
        else:
            assert reply.status_code == 404


def test_receipts_still_prove_their_rolls_and_an_interrupted_purchase_is_finished(old):
    for purchase_id, purchase in old.facts["purchases"].items():
        buyer, path = old.accounts[purchase["buyer"]], f"/shop/receipts/{purchase_id}"
        if purchase["status"] == "pending":
            buyer.request("POST", f"{path}/check")
        page = buyer.request("GET", path).text
        assert [text for text in ["Confirmed", *purchase["shown"]] if text not in page] == []


def test_every_round_replays_to_the_same_winner(old):
    replays = {}
    for round_id, recorded in old.facts["rounds"].items():
        if recorded["status"] == "void":
            page = old.get(f"/rounds/{round_id}")
            assert (page.status_code, "The server lost part" in page.text) == (410, True)
            continue
        replays[round_id] = replay = old.replay(round_id)
        assert (replay["setup"], replay["log"]) == (recorded["setup"], recorded["log"])
        assert replay["outcome"]["winner"] == recorded["winner"]
        assert [each["handle"] for each in replay["cast"]] == recorded["names"]
        if recorded["status"] == "judged":
            assert replay["points"] == recorded["points"]

    arguments = {key: [each["rules"], each["setup"], each["log"]] for key, each in replays.items()}
    winners = old.site.python(f"""
        from arena.engine import replay
        result = {{key: replay(*each).winner for key, each in {arguments!r}.items()}}
    """)
    assert winners == {key: old.facts["rounds"][key]["winner"] for key in replays}


def test_a_round_that_was_waiting_for_the_referee_pays_once(old):
    (waiting,) = (key for key, each in old.facts["rounds"].items() if each["status"] == "ended")
    paid = old.replay(waiting)["points"][0]
    assert paid > 0
    assert old.accounts["winner"].totals() == (paid, 1)


def holds(today, recorded):
    """Today's JSON, cut down to the keys that the release had. Addresses name the port, so they are left out."""
    if isinstance(recorded, dict):
        return {key: value if key == "url" else holds(today[key], value) for key, value in recorded.items()}
    if isinstance(recorded, list):
        return [holds(*pair) for pair in zip(today, recorded, strict=True)]
    return today


def test_runs_mastery_brains_and_settings_keep_every_value(old):
    recorded = old.facts.get("values", {})  # 1.0.0 stored none of these
    today = old.site.python(f"""
        import json
        from django.apps import apps
        recorded = json.loads({json.dumps(recorded)!r})
        rows = {{
            label: [apps.get_model(label).objects.values(*row).get(pk=row["pk"]) for row in rows]
            for label, rows in recorded.items()
        }}
        result = json.loads(json.dumps(rows, default=str))
    """)
    assert today == recorded


def test_the_api_gives_the_same_rounds_ratings_seasons_and_bracket(old):
    for path, recorded in old.facts.get("api", {}).items():
        assert holds(old.get(path).json(), recorded) == recorded, path


def test_a_running_tournament_can_be_played_to_its_end(old):
    for running in filter(None, [old.facts.get("tournaments", {}).get("running")]):
        places = old.site.python(f"""
            from tests.support import tournaments
            from tournaments.models import Tournament
            tournament = Tournament.objects.get(pk={running!r})
            tournaments.play_out(tournament)
            result = [tournament.status, tournaments.places(tournament)]
        """)
        assert places == ["finished", [1, 2, 3, 3]]
