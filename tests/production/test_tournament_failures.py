"""A tournament on PostgreSQL and Redis, with some part of the site dead at each of its steps."""

from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from harness.entrants import make_tournament, press
from harness.hosting import Hosting
from harness.players import HTTP, Player, make_accounts
from harness.waiting import wait_for
from tests.production.cluster import Cluster

pytestmark = pytest.mark.production

AUDIT = "from benchmarks.tournament.audit import audit; result = audit({!r})"


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as started:
        yield started


def fight(cluster, accounts, number, path, *, dead):
    """One player forfeits a match's round. The `dead` parts die once it has begun, and are back after its end."""
    match = wait_for(
        lambda: (each := matches(cluster, path)[number])["watchUrl"] and each, "the match to open"
    )
    code = urlsplit(match["watchUrl"]).path.rpartition("/")[2]
    seated = cluster.python(
        f"result = list(Seat.objects.filter(room__code={code!r}).values_list('player__user__handle', flat=True))"
    )
    with ExitStack() as sockets:
        for handle in seated:
            loser = sockets.enter_context(closing(Player(cluster.urls[1], code, accounts[handle])))
            sockets.callback(Hosting(loser).stop)
        wait_for(lambda: loser.round and loser.round["status"] == "running", "the round to start by itself")
        for part in dead:
            cluster.redis.kill() if part == "redis" else cluster.kill(part)
        loser.command("stand")
        wait_for(lambda: loser.round["status"] != "running", "the round to end")
        cluster.revive()
        wait_for(lambda: matches(cluster, path)[number]["status"] == "done", "the verdict", seconds=120)
    return seated[0]


def matches(cluster, path):
    return HTTP.get(f"{cluster.urls[1]}/api{path}").json()["matches"]


def test_nothing_is_lost_or_doubled_when_the_workers_redis_and_a_web_process_die(cluster):
    accounts = {account.handle: account for account in make_accounts(cluster, 4)}
    organiser = next(iter(accounts.values()))
    path = make_tournament(organiser, rated="yes", wait=300)
    for account in accounts.values():
        press(account, path, "enter")
    cluster.kill("worker")
    press(organiser, path, "start")
    cluster.revive()

    fight(cluster, accounts, 0, path, dead=["referee", "worker"])
    fight(cluster, accounts, 1, path, dead=["redis"])
    champion = fight(cluster, accounts, 2, path, dead=["web1", "beat"])

    audit = cluster.python(AUDIT.format(path[-12:]))
    assert (audit["finished"], audit["doubled"], audit["rounds"]) == (True, 0, {"judged": 3})
    assert cluster.python("result = Entry.objects.get(place=1).player.user.handle") == champion
