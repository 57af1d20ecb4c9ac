"""A real web process is stopped in the middle of a round, and its players come back to another."""

import pytest

from harness.hosting import beat_up
from harness.players import Player, launch, skip_to_the_last_blows
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import assert_only_winner, is_over, newest

pytestmark = pytest.mark.referee

# Stands for two minutes of downtime, which is longer than any seat is kept.
LET_TIME_PASS = """
from datetime import timedelta
from django.db.models import F
gone, connections = timedelta(minutes=2), Connection.objects.filter(room__code={code!r})
connections.update(opened_at=F("opened_at") - gone)
WebProcess.objects.filter(name__in=connections.values("process")).update(seen_at=F("seen_at") - gone)
Seat.objects.filter(room__code={code!r}).update(absent_since=F("absent_since") - gone)
"""


@pytest.mark.parametrize("server", ["daphne", "uvicorn"])
def test_the_leader_keeps_their_lead_although_the_other_is_back_first(site, new_account, join, run, server):
    port = site.add_web_process(server)
    accounts = [new_account(), new_account()]
    code = accounts[0].open_room()
    leader, other = (Player(f"http://127.0.0.1:{port}", code, account) for account in accounts)
    run(leader), run(other)
    launch(leader, other)
    skip_to_the_last_blows(site, leader, other)
    process = site.web_process(port)
    process.terminate()
    process.wait(60)
    site.python(LET_TIME_PASS.format(code=code))

    other = join(code, other.account)
    assert (other.room["afterOutage"], other.room["away"], other.round["hostSlot"]) == (True, [0], None)
    leader = join(code, leader.account)
    resumed = [run(leader), run(other)]
    wait_for(lambda: not other.room["afterOutage"], "the round to resume")
    beat_up(leader, other.slot, newest(*resumed), until=is_over(leader))
    assert assert_only_winner(leader, other)["fouls"] == []
