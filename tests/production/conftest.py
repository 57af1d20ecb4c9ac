import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def _services():
    if not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        pytest.skip("Needs PostgreSQL, Redis and nginx. Run: make test-all")
