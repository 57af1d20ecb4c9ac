"""The real settings, pointed at a scratch folder and away from the network.

With DATABASE_URL or REDIS_URL in the environment, the tests run on that server.
"""

import atexit
import os
import shutil
import tempfile

from harness.site import ISOLATED

scratch = tempfile.mkdtemp(prefix="codexarena-tests-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
os.environ.update(ISOLATED, CODEXARENA_DATA_DIR=scratch)
if os.environ.get("REDIS_URL"):
    # Parallel workers each clear their cache, so each needs its own Redis database.
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    os.environ["REDIS_URL"] = "/".join([*os.environ["REDIS_URL"].split("/")[:3], str(worker + 1)])

from codexarena.settings import *  # noqa: E402, F403
from codexarena.settings import DATABASE_URL, DATABASES, MIDDLEWARE  # noqa: E402

if not DATABASE_URL:
    # A file, because threads cannot share an in-memory database as processes share a real one.
    DATABASES["default"]["TEST"] = {"NAME": f"{scratch}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would list all the static files, and start an event loop for each request.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
HOST_NAMES = [*HOST_NAMES, "testserver"]  # noqa: F405
