import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.core import checks
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from codexarena.health import seconds_since_good_run
from harness import packages
from harness.factories import make_user
from harness.feed import after, reply
from harness.waiting import wait_for
from pets import tasks
from pets.mirror import lease
from pets.mirror.run import run_mirror
from pets.models import MirrorRun, Pet


def run_in_thread():
    try:
        return run_mirror()
    finally:
        connection.close()


@pytest.fixture
def held_run(transactional_db, feed, monkeypatch):
    """A run in another thread that waits for its first page. Calling this lets it finish."""
    monkeypatch.setattr(lease, "HEARTBEAT_SECONDS", 0.05)
    feed.add("dewey")
    go_on = threading.Event()
    feed.fail("page 1", after(go_on.wait))
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(run_in_thread)
        wait_for(lambda: feed.log)
        yield lambda: (go_on.set(), future.result())[1], future
        go_on.set()


def test_a_second_run_stands_down_while_the_first_is_alive(held_run, feed):
    finish, _ = held_run
    with pytest.raises(CommandError, match="under way"):
        call_command("mirror_feed")
    tasks.mirror_feed()
    assert finish().added == MirrorRun.objects.count() == 1
    assert feed.log == ["page 1", "dewey"]


def test_a_run_that_was_given_up_for_dead_writes_no_more(held_run):
    _, future = held_run
    MirrorRun.objects.update(outcome="interrupted")
    assert future.result(60).outcome == "interrupted"
    assert not Pet.objects.exists()


def test_a_dead_runs_lease_is_waited_out(feed):
    dead = MirrorRun.objects.create(heartbeat_at=timezone.now() - lease.LEASE + timedelta(seconds=0.5))
    assert run_mirror().outcome == "complete"
    dead.refresh_from_db()
    assert dead.outcome == "interrupted"


def test_a_fault_of_our_own_is_recorded_and_frees_the_lock(feed, settings, tmp_path):
    feed.add("dewey")
    (tmp_path / "media").write_text("a file where the folder should be")
    with pytest.raises(OSError, match="media"):
        run_mirror()
    assert "fault on this site" in MirrorRun.objects.get(outcome="failed").errors[0]


def test_the_command_shows_progress_and_fails_when_the_sweep_does(feed, capsys):
    feed.add("dewey")
    feed.add("broken", b"junk")
    call_command("mirror_feed")
    shown = capsys.readouterr().out
    assert all(part in shown for part in ("page 1 of 1", "added    dewey", "skipped  broken", "run complete"))
    feed.sheets["broken"] = packages.sheet(9)
    call_command("mirror_feed", "--retry-skipped")
    assert Pet.objects.count() == 2
    feed.fail("page 1", reply(500), times=4)
    with pytest.raises(CommandError, match="run failed"):
        call_command("mirror_feed")
    assert "answered 500" in capsys.readouterr().err


def test_with_the_feed_off_the_command_says_so_and_the_task_does_nothing(db):
    with pytest.raises(CommandError, match="FEED_URL is empty"):
        call_command("mirror_feed")
    tasks.mirror_feed()
    assert not MirrorRun.objects.exists()


def test_health_tells_the_age_of_the_last_good_run_only(feed):
    assert seconds_since_good_run() is None
    run_mirror()
    MirrorRun.objects.update(finished_at=timezone.now() - timedelta(hours=1))
    feed.fail("page 1", reply(400))
    run_mirror()
    assert 3600 <= seconds_since_good_run() < 4000


def test_old_runs_are_forgotten(feed):
    MirrorRun.objects.create(outcome="failed", started_at=timezone.now() - timedelta(days=31))
    assert [run_mirror()] == list(MirrorRun.objects.all())


@pytest.mark.parametrize(
    ("name", "value", "errors"),
    [
        ("MIRROR_LICENSE", "cc by-sa 4.0", []),
        ("MIRROR_LICENSE", "GPL", ["pets.E001"]),
        ("MIRROR_LICENSE", "Custom-free-use", ["pets.E001"]),
        ("MIRROR_SHEET_HOSTS", ["cdn.example", "https://cdn.example:8443"], []),
        ("MIRROR_SHEET_HOSTS", ["cdn.example:port"], ["pets.E002"]),
    ],
)
def test_settings_are_checked_at_start_up(feed, settings, name, value, errors):
    setattr(settings, name, value)
    assert [error.id for error in checks.run_checks() if error.id.startswith("pets.")] == errors


def test_the_admin_shows_a_runs_counts_skips_and_errors_as_text(feed, client):
    feed.add("broken", b"junk")
    feed.add("undated", uploadedAt="<b>soon</b>")
    run = run_mirror()
    client.force_login(make_user("boss", is_staff=True, is_superuser=True))
    assert "Sync now" in client.get("/admin/pets/mirrorrun/").text
    assert "must be a WebP" in client.get("/admin/pets/skippedpet/").text
    page = client.get(f"/admin/pets/mirrorrun/{run.pk}/change/").text
    assert "must be a WebP" in page
    assert "&lt;b&gt;soon" in page


def test_sync_now_needs_a_post_and_the_permission(feed, client, django_capture_on_commit_callbacks):
    staff = make_user("staff", is_staff=True)
    client.force_login(staff)
    with django_capture_on_commit_callbacks() as queued:
        assert client.post("/admin/pets/mirrorrun/sync/").status_code == 403
        staff.user_permissions.add(Permission.objects.get(codename="add_mirrorrun"))
        assert client.get("/admin/pets/mirrorrun/sync/").status_code == 405
        assert client.post("/admin/pets/mirrorrun/sync/").status_code == 302
    assert queued == [tasks.mirror_feed.delay]
