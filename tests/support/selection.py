"""The markers that follow from what a test uses, so that nobody has to remember them."""

import pytest

# Their queries or their locks differ between the two databases.
DEPENDS_ON_THE_DATABASE = (
    "rankings/",
    "catalogue",
    "migration",
    "audit",
    "leaderboard",
    "bad_input",
    "forged",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses, database = set(item.fixturenames), item.get_closest_marker("django_db")
        if "chromium" in uses:
            item.add_marker("browser")
        elif "site" in uses:
            item.add_marker("live")
        elif (
            "transactional_db" in uses
            or (database and database.kwargs.get("transaction"))
            or ((database or "db" in uses) and any(word in item.nodeid for word in DEPENDS_ON_THE_DATABASE))
        ):
            item.add_marker("database")
