"""Two web processes, workers and beat on PostgreSQL and Redis, with each part killed in turn."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from solders.pubkey import Pubkey

from arena.scoring.awards import SPARRING_WIN, WIN
from harness.hosting import LEFT, Hosting, beat_up
from harness.players import Player, launch, make_accounts, skip_to_the_last_blows
from harness.waiting import wait_for
from shop.odds import PRICE
from tests.production.cluster import Cluster
from tests.shop.solana_node import SolanaNode

pytestmark = pytest.mark.production

TREASURY = Pubkey.new_unique()


@pytest.fixture(scope="module")
def node():
    with SolanaNode() as running:
        yield running


@pytest.fixture(scope="module")
def running(tmp_path_factory, node):
    chain = {"SOLANA_RPC_URL": node.url, "SOLANA_TREASURY_ADDRESS": str(TREASURY)}
    with Cluster(tmp_path_factory.mktemp("cluster"), **chain) as started:
        started.accounts = make_accounts(started, 20)
        yield started


@pytest.fixture
def cluster(running):
    running.revive()
    return running


@pytest.fixture
def duel(cluster):
    """A running round, with its host on the first process and its follower on the second."""
    accounts = [cluster.accounts.pop(), cluster.accounts.pop()]
    code = accounts[0].open_room("public")
    host, follower = (Player(url, code, account) for url, account in zip(cluster.urls, accounts, strict=True))
    follower.account.url = cluster.urls[1]
    wait_for(lambda: len(host.room["seats"]) == 2, "the follower to sit")
    host.hosting, follower.hosting = Hosting(host), Hosting(follower)
    launch(host, follower)
    wait_for(lambda: follower.snapshots, "snapshots from the other process")
    yield host, follower
    for player in (host, follower):
        player.hosting.stop()
        player.close()


def newest_state(*players):
    states = [player.hosting.state for player in players if player.hosting.state]
    return max(states, key=lambda state: state["tick"], default=None)


def assert_paid_once(winner, points=WIN):
    assert winner.result()["outcome"]["winner"] == winner.slot
    assert winner.account.totals() == (points, 1)


def test_talk_crosses_processes_and_either_one_takes_the_report(cluster, duel):
    host, follower = duel
    host.command("say", text="héllo 🐸")
    follower.command("emote", emote="hello")
    wait_for(lambda: follower.lines and host.emotes, "talk from the other process")
    assert follower.account.request("POST", "/chat/report", data=follower.lines[0]).is_success
    assert cluster.python("result = ChatReport.objects.get().text") == "héllo 🐸"


def test_a_refereed_round_across_two_processes(cluster, duel):
    host, follower = duel
    skip_to_the_last_blows(cluster, follower, host)
    beat_up(
        follower,
        host.slot,
        lambda: newest_state(host, follower),
        until=lambda: follower.round["status"] != "running",
    )
    assert_paid_once(follower)
    assert host.result() == follower.round
    assert follower.round["outcome"]["fighters"][follower.slot]["knockouts"] == 1


def test_when_the_hosts_process_dies_the_round_goes_on_from_the_saved_log(cluster, duel):
    host, follower = duel
    follower.press(LEFT)
    wait_for(lambda: follower.snapshots[-1].tick > 300, "a few seconds of the round")
    cluster.kill("web1")
    wait_for(lambda: host.close_code and follower.order, "the follower to take over")
    assert [follower.slot, LEFT] in [entry[1:] for entry in follower.order["log"]]

    back = Player(cluster.urls[1], host.code, host.account)
    assert back.slot == host.slot
    wait_for(lambda: back.snapshots, "snapshots for the old host")
    back.command("stand")
    assert_paid_once(follower, SPARRING_WIN)
    back.close()


def test_a_dead_process_leaves_no_ghost_in_the_lobby(cluster):
    account = cluster.accounts.pop()
    code = account.open_room("public")
    player = Player(cluster.urls[0], code, account)
    assert code in httpx.get(f"{cluster.urls[1]}/play").text
    cluster.kill("web1")
    wait_for(lambda: code not in httpx.get(f"{cluster.urls[1]}/play").text, "the room to leave the lobby")
    player.close()


def test_a_round_that_ends_while_the_referee_is_dead_is_paid_when_it_is_back(cluster, duel):
    host, follower = duel
    cluster.kill("referee")
    host.command("stand")
    wait_for(lambda: follower.round["status"] == "ended", "the round to end")
    assert follower.account.totals() == (0, 0)
    cluster.revive()
    assert_paid_once(follower, SPARRING_WIN)


def test_frames_cross_again_after_redis_restarts(cluster, duel):
    host, follower = duel
    cluster.redis.kill()
    assert httpx.get(f"{cluster.url}/healthz").status_code == 503
    assert httpx.get(f"{cluster.url}/play").status_code == 200
    cluster.revive()
    tick = host.hosting.state["tick"]
    wait_for(lambda: follower.snapshots[-1].tick > tick + 60, "snapshots from the other process")
    assert follower.round["status"] == "running"


def test_a_round_that_ends_while_redis_is_dead_is_paid_when_it_is_back(cluster, duel):
    host, follower = duel
    cluster.redis.kill()
    host.command("stand")
    wait_for(lambda: follower.round["status"] == "ended", "the round to end")
    cluster.revive()
    assert_paid_once(follower, SPARRING_WIN)


@pytest.mark.parametrize("part", ["web1", "worker", "redis"])
def test_a_purchase_survives_the_death_of(part, cluster, node):
    buyer = cluster.accounts.pop()
    buyer.request("POST", "/wallet/faucet")
    page = buyer.request("GET", "/shop").text
    form = {name: re.search(rf'name="{name}" value="(\w+)"', page)[1] for name in ("ticket", "seed_hash")}
    takings = node.cluster.runtime.get_balance(TREASURY) or 0

    # The payment lands, and the site never hears so.
    node.faults["sendTransaction"].append("hang after")
    with ThreadPoolExecutor() as thread:
        buying = thread.submit(buyer.request, "POST", "/shop", data=form)
        wait_for(lambda: not node.faults["sendTransaction"], "the payment to be sent")
        if part == "worker":
            node.faults["getSignatureStatuses"].append("hang")
            wait_for(lambda: not node.faults["getSignatureStatuses"], "the worker to start settling")
        cluster.redis.kill() if part == "redis" else cluster.kill(part)
        with suppress(httpx.TransportError):
            assert buying.result().status_code == 302
    cluster.revive()

    # Straight from the database, because opening the receipt would settle it too.
    bought = f"result = OwnedPet.objects.filter(owner__handle={buyer.handle!r}, origin='shop').count()"
    wait_for(lambda: cluster.python(bought), "the worker to settle the purchase", seconds=120)
    assert buyer.request("POST", "/shop", data=form).status_code == 302
    assert cluster.python(bought) == 1
    assert node.cluster.runtime.get_balance(TREASURY) == takings + PRICE
