"""A throwaway database and media folder, for benchmarks that use Django in their own process."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import django
from django.core.management import call_command
from django.db import connection

from harness.services import scratch_database
from harness.site import ISOLATED


@contextmanager
def scratch_site() -> Iterator[None]:
    """Models can be imported once inside. With DATABASE_URL set, the database is a new one on that server."""
    with ExitStack() as stack:
        os.environ.update(
            ISOLATED,
            DJANGO_SETTINGS_MODULE="codexarena.settings",
            CODEXARENA_DATA_DIR=stack.enter_context(
                tempfile.TemporaryDirectory(prefix="codexarena-benchmark-")
            ),
            MIRROR_MAX_PETS="0",
            REDIS_URL="",
        )
        if url := os.environ.get("DATABASE_URL"):
            os.environ["DATABASE_URL"] = stack.enter_context(scratch_database(url))
        django.setup()
        stack.callback(connection.close)
        call_command("migrate", verbosity=0)
        yield
