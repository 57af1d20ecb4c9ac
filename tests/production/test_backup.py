"""The backup and restore that docs/operating.md gives for production."""

import os
import shutil
import subprocess

import pytest

from harness.services import scratch_database
from harness.site import Site
from tests.support.sample_data import read_sample_data, store_sample_data

pytestmark = pytest.mark.production


def test_a_dump_the_media_and_the_keys_bring_a_site_back_whole(tmp_path):
    keys = {"SECRET_KEY": "s" * 50, "WALLET_ENCRYPTION_KEYS": "w" * 50}
    dump, media = tmp_path / "arena.dump", tmp_path / "media"
    (tmp_path / "old").mkdir()
    with Site(tmp_path / "old", **keys) as old:
        account, kept = store_sample_data(old)
        subprocess.run(["pg_dump", "--format=custom", "--file", dump, old.env["DATABASE_URL"]], check=True)
        shutil.copytree(old.folder / "data" / "media", media)

    shutil.copytree(media, tmp_path / "new" / "data" / "media")
    with scratch_database(os.environ["DATABASE_URL"]) as database:
        subprocess.run(["pg_restore", "--no-owner", "--dbname", database, dump], check=True)
        with Site(tmp_path / "new", DATABASE_URL=database, **keys) as new:
            assert read_sample_data(new, account) == kept
