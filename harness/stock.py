"""A migrated database with the bundled pets. A test run makes it once, and each site starts from a copy."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from harness.services import create_database, drop_database

# Names the folder, so that parallel workers and the benchmarks that tests start all share it.
VARIABLE = "HARNESS_STOCK"
FILL = """
import django; django.setup()
from django.core.management import call_command
from django.conf import settings; from django.db import connection
call_command("migrate", verbosity=0)
if connection.vendor == "sqlite":
    connection.cursor().execute("VACUUM INTO %s", [str(settings.DATA_DIR.with_name("no-pets.sqlite3"))])
call_command("load_bundled_pets", verbosity=0)
"""


@contextmanager
def shared_stock():
    with tempfile.TemporaryDirectory(prefix="stock_") as folder:
        os.environ[VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[VARIABLE]
            if Path(folder, "postgres").exists():
                drop_database(os.environ["DATABASE_URL"], Path(folder).name)


def is_shared():
    return VARIABLE in os.environ


def copy_to(data_folder, env, *, pets=True):
    """Fill a new data folder. On PostgreSQL, returns the name of the database to use as a template, if any."""
    root, server = Path(os.environ[VARIABLE]), env.get("DATABASE_URL")
    stock = root / ("postgres" if server else "sqlite")
    with stock.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stock.exists():
            own = {"CODEXARENA_DATA_DIR": str(stock), "CODEXARENA_ENV": "", "REDIS_URL": ""}
            own["DATABASE_URL"] = create_database(server, root.name) if server else ""
            subprocess.run([sys.executable, "-c", FILL], env=env | own, check=True, capture_output=True)
    if not pets:
        if not server:
            data_folder.mkdir()
            shutil.copy(root / "no-pets.sqlite3", data_folder / "arena.sqlite3")
        return None
    shutil.copytree(stock, data_folder, ignore=shutil.ignore_patterns("secrets", "broker"))
    return root.name if server else None
