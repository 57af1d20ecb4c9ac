"""The markers that follow from what a test uses, so that nobody has to remember them."""

from zlib import crc32

import pytest

DATABASE_FIXTURES = {"db", "transactional_db", "site"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        uses_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)
        if uses_database and not (item.get_closest_marker("browser") or item.get_closest_marker("node")):
            item.add_marker("database")
        # A worker runs a whole group, so only two of them start the shared site.
        module = item.nodeid.partition("::")[0]
        group = f"site{crc32(module.encode()) % 2}" if "site" in item.fixturenames else module
        item.add_marker(pytest.mark.xdist_group(group))
