"""A throwaway database and media folder, for benchmarks that use Django in their own process."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection

from tests.support.services import scratch_database

MANAGE = [sys.executable, str(Path(__file__).resolve().parents[1] / "manage.py")]


@contextmanager
def scratch_site() -> Iterator[None]:
    """Models can be imported once inside. With DATABASE_URL set, the database is a new one on that server."""
    with ExitStack() as stack:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="codexarena.settings",
            CODEXARENA_ENV="embedded",
            CODEXARENA_DATA_DIR=stack.enter_context(
                tempfile.TemporaryDirectory(prefix="codexarena-benchmark-")
            ),
            MIRROR_MAX_PETS="0",
            **dict.fromkeys(("FEED_URL", "REDIS_URL", "S3_BUCKET", "SITE_URL", "ALLOWED_HOSTS", "DEBUG"), ""),
        )
        if url := os.environ.get("DATABASE_URL"):
            os.environ["DATABASE_URL"] = stack.enter_context(scratch_database(url))
        django.setup()
        stack.callback(connection.close)
        call_command("migrate", verbosity=0)
        yield
