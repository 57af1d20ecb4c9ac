"""`backup` and `restore`, on SQLite and on PostgreSQL."""

import os
import stat
import subprocess
from contextlib import nullcontext

import httpx
import pytest

from harness.services import scratch_database
from harness.site import MANAGE, Site
from tests.support.sample_data import read_sample_data, store_sample_data

PUBLISH = """
from harness.packages import valid_package
from pets import store
result = store.add_pet(valid_package(77, "Newer", license="MIT"), source="import").sheet.name
"""


def run(site, *arguments, given=b"", **environment):
    done = subprocess.run(
        [*MANAGE, *map(str, arguments)], env=site.env | environment, input=given, capture_output=True
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done


def refusal(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 1
    return done.stderr.decode()


@pytest.mark.parametrize(
    "embedded",
    [
        pytest.param(True, marks=pytest.mark.live, id="sqlite"),
        pytest.param(False, marks=pytest.mark.production, id="postgresql"),
    ],
)
def test_the_second_backup_of_a_running_site_brings_all_of_it_back(tmp_path, embedded):
    settings = (
        {"DATABASE_URL": "", "REDIS_URL": ""}
        if embedded
        else {"WALLET_ENCRYPTION_KEYS": "w" * 50, "SECRET_KEY": "s" * 50}
    )
    first = tmp_path / "first.zip"
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with Site(tmp_path / "old", **settings) as old:
        account, kept = store_sample_data(old)
        old.manage("backup", first)
        assert stat.S_IMODE(first.stat().st_mode) == 0o600
        newer = old.python(PUBLISH)
        assert "already exists" in refusal(old, "backup", first)
        second = run(old, "backup", "-").stdout
        assert "running" in refusal(old, "restore", first)
        (old.folder / "data/media" / newer).unlink()
        assert newer in refusal(old, "backup", tmp_path / "third.zip")

    with nullcontext("") if embedded else scratch_database(os.environ["DATABASE_URL"]) as database:
        new = Site(tmp_path / "new", **settings | {"DATABASE_URL": database})
        assert "damaged" in refusal(new, "restore", "-", given=second[:5000] + bytes(100) + second[5100:])
        assert "WALLET_ENCRYPTION_KEYS" in refusal(new, "restore", first, WALLET_ENCRYPTION_KEYS="x" * 50)
        new.manage("restore", first)
        assert "--replace" in refusal(new, "restore", "-", given=second)
        assert run(new, "restore", "-", "--replace", given=second).returncode == 0
        with new:
            assert read_sample_data(new, account) == kept
            assert httpx.get(f"{new.url}/media/{newer}").status_code == 200
