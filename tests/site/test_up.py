"""`manage.py up`, as somebody who has just cloned the project meets it. Each test leaves the site running."""

import signal
import socket
import stat
import subprocess
from contextlib import suppress

import httpx
import psutil
import pytest

from harness.site import MANAGE, Site
from harness.waiting import free_port, is_listening, wait_for
from tests.support.sample_data import read_sample_data, store_sample_data

pytestmark = pytest.mark.live

EMBEDDED = {"DATABASE_URL": "", "REDIS_URL": ""}
# Only beat queues the sweep, only the referee runs it, and only the worker clears sessions.
LEAVE_WORK = """
from datetime import timedelta
from django.utils import timezone
from accounts.tasks import clear_expired_sessions
long_ago = timezone.now() - timedelta(days=1)
Room.objects.create(code="GONE", is_public=False, empty_since=long_ago)
Session.objects.create(session_key="expired", expire_date=long_ago)
clear_expired_sessions.delay()
"""
WORK_LEFT = "result = Room.objects.filter(code='GONE').count() + Session.objects.filter(pk='expired').count()"


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("up"), **EMBEDDED) as running:
        running.account, running.kept = store_sample_data(running)
        yield running


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] if process.status() != psutil.STATUS_ZOMBIE else []
    return found


def children_of(site):
    return alive(psutil.Process(site.process.pid).children(recursive=True))


def refusal(site, port):
    done = subprocess.run(
        [*MANAGE, "up", "--port", str(port)], env=site.env, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 1
    return done.stderr


def test_generated_secrets_are_private(own_site):
    secrets = (own_site.folder / "data" / "secrets").iterdir()
    assert {stat.S_IMODE(secret.stat().st_mode) for secret in secrets} == {0o600}


def test_a_second_start_on_one_data_folder_is_refused_and_names_the_first(own_site):
    message = refusal(own_site, free_port())
    assert f"already running on the data folder {own_site.folder / 'data'}" in message
    assert f"process {own_site.process.pid}, on port {own_site.port}" in message


def test_workers_and_a_page_process_that_die_are_started_again_while_the_site_stays_up(own_site):
    web = own_site.web_process(own_site.port)
    for child in children_of(own_site):
        if child != web:
            child.kill()
    for name in ("worker", "referee", "page process"):
        wait_for(lambda name=name: f"The {name} stopped with status -9" in own_site.output, f"the {name}")
    assert httpx.get(own_site.url, timeout=60).status_code == 200
    own_site.python(LEAVE_WORK)
    wait_for(lambda: own_site.python(WORK_LEFT) == 0, "the new processes to do the work")
    assert own_site.web_process(own_site.port) == web


def test_every_part_has_a_heartbeat(own_site):
    wait_for(lambda: httpx.get(f"{own_site.url}/healthz").json()["ok"], "the heartbeats")
    ages = httpx.get(f"{own_site.url}/healthz").json()["heartbeat_age_seconds"]
    assert set(ages) == {"worker", "referee", "beat"}


@pytest.mark.parametrize(
    ("how", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -9)], ids=["ctrl-c", "kill-9"]
)
def test_stopping_leaves_no_process_and_a_restart_has_lost_nothing(own_site, how, status):
    children = children_of(own_site)
    assert len(children) >= 4
    own_site.stop(how)
    assert own_site.process.returncode == status
    wait_for(lambda: not alive(children), "the children to end")
    wait_for(lambda: not is_listening(own_site.port), "the port to close")
    assert "Traceback" not in own_site.output

    own_site.start()
    assert read_sample_data(own_site, own_site.account) == own_site.kept


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot listen on 127.0.0.1 port {port}" in refusal(Site(tmp_path, **EMBEDDED), port)
