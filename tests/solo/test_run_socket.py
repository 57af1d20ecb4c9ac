"""Daily runs over a real websocket. tests/browser/game/test_solo.py plays an honest one."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from websockets.sync.client import connect

from arena import engine
from arena.relay import frames
from harness.players import make_accounts
from harness.waiting import wait_for
from solo import results

TODAY = f"/ws/daily/{datetime.now(UTC).date()}"


@pytest.fixture(scope="module")
def account(site):
    return make_accounts(site, 1)[0]


@contextmanager
def opened(site, account, path=TODAY):
    headers = {"Cookie": account.cookie_header} if account else {}
    url = site.url.replace("http", "ws") + path
    with connect(url, origin=site.url, additional_headers=headers, open_timeout=60) as socket:
        yield socket


def read(socket, kind):
    while (message := json.loads(socket.recv(120)))["type"] != kind:
        assert message["type"] != "closing", message
    return message


@pytest.mark.referee
@pytest.mark.parametrize(
    ("tick", "over", "note"),
    [(5000, True, results.FOULED), (3, False, results.UNFINISHED)],
    ids=["sent all at once", "slowed"],
)
def test_a_run_that_is_out_of_step_with_the_clock_earns_nothing(site, account, tick, over, note):
    with opened(site, account) as socket:
        round_ = read(socket, "run")["round"]
        assert round_["setup"]["trial"]["goals"]
        assert read(socket, "host")["alone"]
        # A true state, because the server may keep this one for the referee.
        state = engine.snapshots(round_["rules"], round_["setup"], [], [3])[3]
        socket.send(frames.SNAPSHOT_HEAD.pack(frames.SNAPSHOT, 1, tick, over, 0) + state)
        result = read(socket, "result")
    assert (result["stars"], result["note"]) == ([False] * 3, note)
    assert account.totals() == (0, 0)


def test_a_dropped_line_ends_its_run(site, account):
    with opened(site, account) as socket:
        run_id = read(socket, "run")["round"]["id"]
    code = f"result = Run.objects.get(pk={run_id!r}).note"
    assert wait_for(lambda: site.python(code), "the referee", 120) == results.UNFINISHED


def test_a_frame_of_another_kind_is_refused(site, account):
    with opened(site, account) as socket:
        socket.send('{"type": "result", "stars": [true, true, true]}')
        assert "only snapshots and pings" in read(socket, "refusal")["message"]


@pytest.mark.parametrize(
    ("is_signed_in", "path", "message"),
    [
        (False, TODAY, "signed out"),
        (True, "/ws/daily/2001-01-01", "board has closed"),
    ],
)
def test_a_run_that_cannot_start_says_why(site, account, is_signed_in, path, message):
    with opened(site, account if is_signed_in else None, path) as socket:
        assert message in read(socket, "closing")["message"]
