"""Checks an installed `codexarena` command, away from the checkout: `python -m tests.installed COMMAND`."""

import os
import re
import signal
import subprocess
import sys
import tempfile

import httpx

from harness.waiting import free_port, is_listening, wait_for

# Run by the installed copy, which must find its own rules.
REPLAY = """
from arena import engine
fighter = {"stats": dict.fromkeys(["power", "speed", "defense", "stamina"], 50), "bot": 2}
assert "site-packages" in engine.__file__
assert engine.replay(engine.CURRENT_RULES, {"seed": 1, "fighters": [fighter] * 2}, []).ticks > 0
"""


def check(command, folder):
    environment = {"PATH": os.environ["PATH"], "FEED_URL": ""}
    port = free_port()
    with subprocess.Popen([command, "up", "--port", str(port)], cwd=folder, env=environment) as site:
        try:
            wait_for(lambda: is_listening(port) or site.poll() is not None, "the installed site", 120)
            assert site.poll() is None, "The installed site did not start. Its output is above."
            browse(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60))
        finally:
            site.send_signal(signal.SIGINT)
    assert site.returncode == 0
    subprocess.run([command, "shell", "--verbosity=0", "-c", REPLAY], cwd=folder, env=environment, check=True)


def browse(browser):
    wait_for(lambda: browser.get("/api/pets").json()["total"] >= 12, "the bundled pets")
    files = {"/static/arena/rules/v1/index.js"}
    for path in ["/", "/pets", "/practice", "/play", "/shop", "/hatch", "/docs", "/auth", "/api/docs"]:
        files |= set(re.findall(r"/(?:static|media)/[\w./-]+", browser.get(path).raise_for_status().text))
    assert any(path.startswith("/media/") for path in files)
    for path in files:
        browser.get(path).raise_for_status()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as elsewhere:
        check(sys.argv[1], elsewhere)
