import gc
import os
import shutil
from contextlib import ExitStack

import pytest
from django.core.cache import cache
from django.db import connection
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from harness import stock
from harness.factories import make_user
from harness.site import Site

pytest_plugins = [
    "tests.support.browser",
    "tests.support.fixtures",
    "tests.support.pictures",
    "tests.support.selection",
]

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


def pytest_configure(config):
    # A site that is started with a priority keeps it for all of its processes, so the tests cannot starve its workers.
    os.nice(0 if os.nice(0) else 1)
    gc.set_threshold(50_000)
    # Parallel workers inherit the stock of the process that started them.
    if not stock.is_shared():
        cleanup = ExitStack()
        cleanup.enter_context(stock.shared_stock())
        config.add_cleanup(cleanup.close)


def pytest_collection_finish():
    # Otherwise every full collection of garbage walks all of Django and all of the collected tests.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings, tmp_path_factory):
    """Each worker's database is a copy of the stock, so a run migrates once."""
    folder, database = tmp_path_factory.mktemp("stock"), connection.settings_dict
    if template := stock.copy_to(folder, dict(os.environ), pets=False):
        database["TEST"]["TEMPLATE"] = template
        return False
    shutil.copy(folder / "arena.sqlite3", database["TEST"]["NAME"])
    return True


@pytest.fixture(autouse=True)
def _clean_slate(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    cache.clear()


@pytest.fixture
def alice(db):
    return make_user("alice")


@pytest.fixture
def bob(db):
    return make_user("bob")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One running site with the bundled pets, shared by every test that leaves it as usable as it found it."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        running.wait_until_stocked()
        yield running
