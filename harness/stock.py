"""A migrated database, with and without the bundled pets. A test run makes each once, and starts from copies."""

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


@contextmanager
def shared_stock():
    with tempfile.TemporaryDirectory(prefix="stock_") as folder:
        os.environ[VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[VARIABLE]
            for stock in Path(folder).glob("postgres_*/"):
                drop_database(os.environ["DATABASE_URL"], _database_name(stock))


def is_shared():
    return VARIABLE in os.environ


def copy_to(data_folder, env, *, pets=True):
    """Fill a new data folder. On PostgreSQL, returns the name of the database to use as a template."""
    stock = _stock(env, pets=pets)
    shutil.copytree(
        stock, data_folder, ignore=shutil.ignore_patterns("secrets", "broker"), dirs_exist_ok=True
    )
    return _database_name(stock) if env.get("DATABASE_URL") else None


def _stock(env, *, pets):
    server = env.get("DATABASE_URL")
    stock = Path(os.environ[VARIABLE], f"{'postgres' if server else 'sqlite'}_{'pets' if pets else 'empty'}")
    with stock.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stock.exists():
            template = copy_to(stock, env, pets=False) if pets else None
            own = {
                "DJANGO_SETTINGS_MODULE": "codexarena.settings",
                "CODEXARENA_DATA_DIR": str(stock),
                "DATABASE_URL": create_database(server, _database_name(stock), template) if server else "",
                **dict.fromkeys(["CODEXARENA_ENV", "REDIS_URL", "S3_BUCKET"], ""),
            }
            command = [sys.executable, "-m", "codexarena", "load_bundled_pets" if pets else "migrate"]
            subprocess.run([*command, "--skip-checks"], env=env | own, check=True, capture_output=True)
    return stock


def _database_name(stock):
    return f"{stock.parent.name}_{stock.name}"
