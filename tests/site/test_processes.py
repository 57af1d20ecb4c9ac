"""The supervisor behind `up`, with children that are quicker to start than a site."""

import subprocess
import sys

import psutil
import pytest

from harness.site import ROOT
from harness.waiting import wait_for

PARENT = """
import multiprocessing, sys, time
from foundation.processes import Children
multiprocessing.set_start_method(sys.argv[1])
with Children() as children:
    for name in ("first", "second"):
        children.start(name, "child", sys.argv[2])
    while True:
        children.keep_running("second")
        time.sleep(0.02)
"""
CHILD = """
import os, signal, subprocess, sys
if sys.argv[1] == "crash":
    sys.exit(7)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
grandchild = subprocess.Popen(["sleep", "600"])
os.write(1, f"{os.getpid()} {grandchild.pid}\\n".encode())
grandchild.wait()
"""


@pytest.fixture
def parent(tmp_path):
    (tmp_path / "child.py").write_text(CHILD)
    started = []

    def start(*arguments):
        options = {"env": {"PYTHONPATH": str(ROOT), "PATH": "/bin:/usr/bin"}, "cwd": tmp_path, "text": True}
        command = [sys.executable, "-c", PARENT, *arguments]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate(timeout=60)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


# Python forks on Linux until 3.13, uses a fork server there from 3.14, and spawns on macOS.
@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_stubborn_children_and_their_own_children_end_with_a_killed_parent(parent, method):
    process = parent(method, "stay")
    pids = [int(pid) for _ in range(2) for pid in process.stdout.readline().split()]
    assert [has_ended(pid) for pid in pids] == [False] * 4
    process.kill()
    wait_for(lambda: all(map(has_ended, pids)), "them to end")


def test_a_child_that_keeps_dying_is_started_less_and_less_often(parent):
    log = parent("fork", "crash").stderr
    assert [log.readline() for _ in range(2)] == [
        f"The second stopped with status 7. It starts again in {seconds} s.\n" for seconds in (1, 2)
    ]
