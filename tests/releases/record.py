"""Records a release, so that the tests here hold every later version to it.

    git worktree add /tmp/release COMMIT
    .ci/with-services .venv/bin/python -m tests.releases.record /tmp/release

It writes a folder named after the release's version. Commit that folder, and never change it.

    surface.yaml        the documented interface. Only the last release's is kept
    embedded.tar.xz     a data folder with its SQLite database, and facts.json, which says what it holds
    postgresql.tar.xz   the same for a site on PostgreSQL, with the database as dump.sql
"""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from harness.services import scratch_database
from harness.site import ISOLATED
from tests.releases.recordings import FOLDER, KEYS


def run_in(checkout, script, output, data_folder, database_url=""):
    environment = os.environ | ISOLATED | dict.fromkeys([*KEYS, "REDIS_URL"], "")
    environment |= {
        "PYTHONPATH": str(checkout),
        "DJANGO_SETTINGS_MODULE": "codexarena.settings",
        "CODEXARENA_DATA_DIR": str(data_folder),
        "DATABASE_URL": database_url,
        "ALLOWED_HOSTS": "testserver",
    }
    command = [sys.executable, FOLDER / script, output]
    subprocess.run(command, env=environment, cwd=checkout, check=True, stdout=subprocess.DEVNULL)


def record_site(checkout, archive, database_url=""):
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        (site / "data" / "secrets").mkdir(parents=True)
        for name, key in KEYS.items():
            (site / "data" / "secrets" / name.lower()).write_text(f"{key}\n")
        run_in(checkout, "populate.py", site / "facts.json", site / "data", database_url)
        if database_url:
            dump = ["pg_dump", "--no-owner", "--file", site / "dump.sql", database_url]
            subprocess.run(dump, check=True)
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(site, ".", filter=lambda each: each.replace(uid=0, gid=0, uname="", gname="", deep=False))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkout", type=lambda path: Path(path).resolve())
    checkout = parser.parse_args().checkout
    if not os.environ.get("DATABASE_URL"):
        parser.error("This needs PostgreSQL. Run it under .ci/with-services.")
    folder = FOLDER / runpy.run_path(checkout / "codexarena" / "__init__.py")["__version__"]
    if folder.exists():
        parser.error(f"{folder} is already recorded. Does the release have a new version number?")
    with (
        tempfile.TemporaryDirectory() as scratch,
        scratch_database(os.environ["DATABASE_URL"]) as database_url,
    ):
        draft = Path(scratch, "recording")
        draft.mkdir()
        run_in(checkout, "surface.py", draft / "surface.yaml", Path(scratch, "data"))
        record_site(checkout, draft / "embedded.tar.xz")
        record_site(checkout, draft / "postgresql.tar.xz", database_url)
        shutil.move(draft, folder)
    for earlier in set(FOLDER.glob("*/surface.yaml")) - {folder / "surface.yaml"}:
        earlier.unlink()


if __name__ == "__main__":
    main()
