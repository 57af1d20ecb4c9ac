"""`manage.py up`, as somebody who has just cloned the project meets it."""

import shutil
import signal
import socket
import sqlite3
import stat
import subprocess
from contextlib import closing

import psutil

from harness.site import MANAGE, Site
from tests.support.keepsakes import leave_keepsakes, read_keepsakes

EMBEDDED = {"DATABASE_URL": "", "REDIS_URL": ""}


def test_ctrl_c_leaves_no_process_and_a_restart_has_lost_nothing(tmp_path):
    with Site(tmp_path) as site:
        account, kept = leave_keepsakes(site)
        children = psutil.Process(site.process.pid).children(recursive=True)
        assert len(children) >= 3
        site.stop(signal.SIGINT)
        assert site.process.returncode == 0
        _, alive = psutil.wait_procs(children, timeout=10)
        assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
        assert "Traceback" not in site.output

        site.start()
        assert read_keepsakes(site, account) == kept
    modes = {stat.S_IMODE(secret.stat().st_mode) for secret in (tmp_path / "data" / "secrets").iterdir()}
    assert modes == {0o600}


def test_a_backup_of_a_running_embedded_site_brings_it_back_whole(tmp_path):
    (tmp_path / "old").mkdir()
    backup = tmp_path / "new" / "data"
    with Site(tmp_path / "old", **EMBEDDED) as old:
        account, kept = leave_keepsakes(old)
        backup.mkdir(parents=True)
        with closing(sqlite3.connect(old.folder / "data" / "arena.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(backup / "arena.sqlite3")])
        for folder in ("media", "secrets"):
            shutil.copytree(old.folder / "data" / folder, backup / folder)
    with Site(tmp_path / "new", **EMBEDDED) as new:
        assert read_keepsakes(new, account) == kept


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [*MANAGE, "up", "--port", port], env=Site(tmp_path).env, capture_output=True, text=True
        )
    assert done.returncode == 1
    assert f"Cannot listen on 127.0.0.1 port {port}" in done.stderr
