"""Heavy work waits its turn, and past the queue's end a form comes back with what was typed."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Semaphore

import psutil
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from accounts.auth.limits import HASHING, QueuedPasswordHasher
from accounts.models import User
from foundation import concurrency
from foundation.concurrency import Busy, HeavyWork
from harness.packages import package_files
from harness.waiting import wait_for
from pets.image_work import IMAGE_WORK
from pets.models import Pet
from tests.support.submitting import post_files, signed_in


@contextmanager
def full(limit):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limit, "_places", Semaphore(0))
        yield


def test_one_runs_one_waits_and_the_next_is_refused():
    limit, release, running = HeavyWork("jobs", may_wait=1), Event(), []

    def work():
        with limit.take(), limit.take():
            running.append(True)
            release.wait(60)

    with ThreadPoolExecutor(3) as threads:
        jobs = [threads.submit(work) for _ in range(3)]
        (refused,) = wait_for(lambda: running and [job for job in jobs if job.done()])
        assert (type(refused.exception()), len(running)) == (Busy, 1)
        release.set()
    work()
    assert len(running) == 3


def test_the_queued_hasher_gives_djangos_hashes():
    assert QueuedPasswordHasher().encode("secret", "salt", 9) == PBKDF2PasswordHasher().encode(
        "secret", "salt", 9
    )


def test_a_sign_up_or_sign_in_that_is_put_off_keeps_its_form_and_is_no_failure(
    client, alice, settings, monkeypatch
):
    settings.PASSWORD_HASHERS = ["accounts.auth.limits.QueuedPasswordHasher"]
    monkeypatch.setattr(QueuedPasswordHasher, "iterations", 1)
    alice.set_password(password := "a long enough phrase")
    alice.save()
    sign_up = {"username": "pupil", "email": "pupil@example.com", "password1": password}
    sign_in = {"login": alice.email, "password": password}
    with full(HASHING):
        for path, form, typed in [("/auth/signup", sign_up, "pupil"), *[("/auth", sign_in, alice.email)] * 6]:
            reply = client.post(path, form)
            assert (reply.status_code, reply["Retry-After"]) == (429, "5")
            assert ("signing in at once" in reply.text, f'value="{typed}"' in reply.text) == (True, True)
    assert not User.objects.filter(handle="pupil").exists()
    assert client.post("/auth", sign_in).status_code == 302


def test_an_upload_that_is_put_off_keeps_its_files_and_its_form(alice):
    client = signed_in(alice)
    with full(IMAGE_WORK):
        reply = post_files(client, package_files(0, "Mochi"), author="Ada Otter")
    assert (reply.status_code, reply["Retry-After"], "Ada Otter" in reply.text) == (429, "5", True)
    assert client.post("/submit", {"draft": reply.context["draft"].key}).status_code == 302
    assert Pet.objects.get(publisher=alice).name == "Mochi"


def test_a_helper_does_the_work_is_replaced_if_it_dies_and_ends_when_idle(monkeypatch):
    monkeypatch.setattr(HeavyWork, "uses_helpers", True)
    monkeypatch.setattr(concurrency, "HELPER_IDLES_FOR", 0.2)
    work = HeavyWork("jobs", may_wait=1)
    with pytest.raises(Busy):
        work.run(os._exit, 1)
    helper = work.run(os.getpid)
    assert helper != os.getpid()
    wait_for(lambda: not psutil.pid_exists(helper), "the helper to end")
