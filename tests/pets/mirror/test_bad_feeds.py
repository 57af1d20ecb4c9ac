import gzip
import time
from contextlib import suppress
from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import packages
from harness.feed import Feed, after, cut_off, endless, hang, reply, trickle
from harness.waiting import free_port
from pets.format.limits import MAX_SHEET_BYTES
from pets.mirror import run as running
from pets.mirror.client import Patience
from pets.mirror.intake import AT_ONCE, FAILURES_TO_GIVE_UP
from pets.mirror.rows import MAX_COUNT, Malformed, parse_row
from pets.mirror.run import run_mirror
from pets.models import Pet, SkippedPet

FAULTS = {
    "429": reply(429, b'{"error": "slow down"}'),
    "503": reply(503, b"<html>down</html>"),
    "HTML": reply(200, b"<!doctype html><title>Sign in to the Wi-Fi</title>"),
    "cut off or garbled": cut_off,
    "cut off, or not JSON": reply(200, b'{"pets": [{"id": "cu'),
    "not JSON": reply(200, b"[" * 100_000),
    'no "pets"': reply(200, b'{"error": "oops"}'),
    "page is empty": reply(200, b'{"pets": [], "total": 2, "totalPages": 1}'),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_passing_fault_is_retried_and_a_lasting_one_changes_nothing(feed, in_sync, cause):
    in_sync(2)
    before = list(Pet.objects.order_by("pk").values())
    feed.fail("page 1", FAULTS[cause], times=6)
    failed = run_mirror()
    assert (failed.outcome, failed.requests) == ("failed", 4)
    assert cause in failed.errors[0]
    assert list(Pet.objects.order_by("pk").values()) == before
    assert run_mirror().outcome == "complete"


@pytest.mark.parametrize("key", ["page 1", "dewey"])
def test_retry_after_is_obeyed(feed, key):
    feed.add("dewey")
    times = []

    def refuse(handler):
        times.append(time.monotonic())
        reply(429, Retry_After=1)(handler)

    feed.script[key].extend([refuse, after(lambda: times.append(time.monotonic()))])
    assert run_mirror().added == 1
    assert times[1] - times[0] >= 1


def test_the_wait_between_attempts_doubles(feed, monkeypatch):
    monkeypatch.setattr(running, "PATIENCE", Patience(first_wait=0.05))
    times = []
    feed.fail("page 1", lambda handler: (times.append(time.monotonic()), reply(500)(handler)), times=4)
    run_mirror()
    assert times[3] - times[2] >= 0.2


@pytest.mark.parametrize("wait", ["3600", formatdate(4_000_000_000, usegmt=True)])
def test_a_feed_that_wants_a_long_rest_gets_no_further_request(feed, wait):
    feed.fail("page 1", reply(429, Retry_After=wait))
    assert "stay away" in run_mirror().errors[0]
    assert feed.log == ["page 1"]


@pytest.mark.parametrize("stall", [hang, trickle])
def test_a_list_that_never_comes_ends_at_the_deadline(feed, monkeypatch, stall):
    monkeypatch.setattr(running, "PATIENCE", Patience(page_deadline=0.2, first_wait=0))
    feed.fail("page 1", stall, times=2)
    run = run_mirror()
    assert run.outcome == "failed"
    assert "within 0.2 s" in run.errors[0]


@pytest.mark.parametrize("fault", [hang, cut_off, reply(500)], ids=["hang", "cut off", "500"])
def test_a_sheet_that_does_not_come_is_left_for_the_next_run(feed, monkeypatch, fault):
    monkeypatch.setattr(running, "PATIENCE", Patience(sheet_deadline=0.3, first_wait=0))
    feed.add("dewey")
    feed.fail("dewey", fault, times=4)
    assert "next run" in run_mirror().errors[0]
    feed.script.clear()
    monkeypatch.undo()
    assert run_mirror().added == 1


def test_a_run_gives_up_when_no_sheet_comes(feed):
    for number in range(40):
        feed.add(f"pet-{number}")
        feed.fail(f"pet-{number}", reply(403))
    assert run_mirror().outcome == "failed"
    assert len(feed.fetched) < FAILURES_TO_GIVE_UP + AT_ONCE


def test_a_feed_that_is_not_there_fails_the_run(feed, settings):
    settings.FEED_URL = f"http://127.0.0.1:{free_port()}"
    assert "cannot connect" in run_mirror().errors[0]


def test_an_empty_feed_is_a_complete_sweep(feed):
    run = run_mirror()
    assert (run.outcome, run.seen, run.errors) == ("complete", 0, [])


def test_malformed_rows_are_reported_and_the_good_ones_taken(feed, in_sync):
    in_sync(1)
    feed.rows["pet-0"]["uploadedAt"] = "yesterday"
    feed.rows |= {"a": None, "b": {"id": "../\0"}}
    feed.add("no-sheet", spritesheetUrl=7)
    feed.add("odd", likeCount=10**400, viewCount="many", tags="x", displayName=None, description="\0\ud800")
    run = run_mirror()
    assert (run.outcome, run.added, run.skipped, len(run.errors)) == ("complete", 1, 4, 4)
    run_mirror()
    assert dict(Pet.objects.public().values_list("name", "likes")) == {"Pet-0": 0, "odd": MAX_COUNT}


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
SOUND = {"id": "x", "uploadedAt": "2026-01-01T00:00:00Z", "spritesheetUrl": "/x"}
KEYS = [
    *SOUND,
    "displayName",
    "description",
    "kind",
    "ownerName",
    "tags",
    "license",
    "attribution",
    "likeCount",
]


@given(st.dictionaries(st.sampled_from(KEYS), anything, max_size=4))
def test_any_json_gives_a_storable_row_or_a_reason(fields):
    with suppress(Malformed):
        row = parse_row(SOUND | fields)
        assert 0 <= row.likes <= MAX_COUNT
        assert 0 < len(row.metadata.name) <= 80


@pytest.mark.parametrize("by_redirect", [False, True])
def test_a_sheet_on_another_port_is_fetched_only_once_the_operator_lists_it(feed, settings, by_redirect):
    with Feed() as elsewhere:
        url = elsewhere.add("dewey")["spritesheetUrl"]
        if by_redirect:
            feed.add("dewey")
            feed.fail("dewey", reply(302, Location=url), times=2)
        else:
            feed.add("dewey", spritesheetUrl=url)
        assert run_mirror().skipped == 1
        assert "MIRROR_SHEET_HOSTS" in SkippedPet.objects.get().reason
        assert elsewhere.log == []
        settings.MIRROR_SHEET_HOSTS = [f"127.0.0.1:{elsewhere.server_port}"]
        assert run_mirror().added == 1


def test_the_list_does_not_follow_a_redirect_to_another_port(feed):
    with Feed() as elsewhere:
        feed.fail("page 1", reply(302, Location=f"{elsewhere.url}/api/pets?page=1&pageSize=60"))
        assert run_mirror().outcome == "failed"
        assert elsewhere.log == []


def test_a_relative_url_and_a_redirect_within_the_feed_are_followed(feed):
    feed.add("dewey", spritesheetUrl="/sheets/moved")
    feed.fail("moved", reply(301, Location="dewey"))
    assert run_mirror().added == 1


@pytest.mark.parametrize(
    "url", ["file:///sheet.webp", "http://[", "/api/pets/dewey", "/api/pets/dewey/download?v=1"]
)
def test_a_url_that_is_no_web_address_or_would_be_counted_is_not_requested(feed, url):
    feed.add("dewey", spritesheetUrl=url)
    assert run_mirror().skipped == 1
    assert feed.log == ["page 1"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (endless, "larger than 20 MiB"),
        (reply(200, packages.sheet() + bytes(MAX_SHEET_BYTES)), "larger than 20 MiB"),
        (
            reply(200, gzip.compress(bytes(MAX_SHEET_BYTES + 1)), Content_Encoding="gzip"),
            "larger than 20 MiB",
        ),
        (reply(200, b"", Content_Encoding="gzip, gzip"), "encoding"),
        (reply(302, Location="/sheets/dewey"), "redirects more than"),
        (reply(404), "404"),
    ],
    ids=["endless", "oversized", "expands", "stacked", "loops", "gone"],
)
def test_a_sheet_past_a_limit_is_skipped_and_its_neighbour_taken(feed, answer, cause):
    feed.add("dewey")
    feed.add("good")
    feed.fail("dewey", answer, times=10)
    assert run_mirror().added == 1
    assert cause in SkippedPet.objects.get(upstream_id="dewey").reason
