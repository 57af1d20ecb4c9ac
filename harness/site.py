"""The real site, started as an operator starts it: `manage.py up`, on a loopback port."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psutil

from harness import stock
from harness.services import Redis, scratch_database
from harness.shell import Shell
from harness.waiting import free_port, is_listening, wait_for
from pets.bundled import PACKAGES_DIR

ROOT = Path(__file__).resolve().parents[1]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
# Whatever a developer's shell holds, nothing here may reach a real feed, chain, bucket or mail server.
OUTWARD = """
    FEED_URL SOLANA_RPC_URL S3_BUCKET EMAIL_URL
    GOOGLE_CLIENT_ID GOOGLE_CLIENT_SECRET GITHUB_CLIENT_ID GITHUB_CLIENT_SECRET
"""
ISOLATED = dict.fromkeys([*OUTWARD.split(), "CODEXARENA_ENV", "SITE_URL", "ALLOWED_HOSTS", "DEBUG"], "")


class Site:
    """Keyword arguments are environment variables. The site gets a database and Redis of its own."""

    def __init__(self, folder, server="uvicorn", **environment):
        self.server = server
        self.brings_database = "DATABASE_URL" in environment
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / "site.log"
        self.cleanup = ExitStack()
        self.shell = None
        self.env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "codexarena.settings",
            "CODEXARENA_DATA_DIR": str(self.folder / "data"),
            **ISOLATED,
            # Lets each test visitor claim an address, so that they do not share rate limits.
            "TRUSTED_PROXY_COUNT": "1",
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            **environment,
        }

    def __enter__(self):
        with self.cleanup:
            template = self._copy_stock()
            if self.env.get("DATABASE_URL") and not self.brings_database:
                self.env["DATABASE_URL"] = self.cleanup.enter_context(
                    scratch_database(self.env["DATABASE_URL"], template)
                )
            if self.env.get("REDIS_URL"):
                self.redis = self.cleanup.enter_context(Redis(self.folder))
                self.env["REDIS_URL"] = self.redis.url
            self.cleanup.callback(self.stop)
            self.start()
            self.cleanup = self.cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self.cleanup.close()

    def _copy_stock(self):
        """None if the test brings its own data, and no pets if it is about where they come from or go."""
        has_own_data = (self.folder / "data").exists() or (self.brings_database and self.env["DATABASE_URL"])
        if has_own_data or not stock.is_shared():
            return None
        pets = not (self.env["FEED_URL"] or self.env["S3_BUCKET"])
        return stock.copy_to(self.folder / "data", self.env, pets=pets)

    def start(self):
        self.log.touch()
        seen = len(self.output)
        self.process = self.spawn(*MANAGE, "up", "--port", str(self.port), "--server", self.server)
        wait_for(lambda: self.url in self.output[seen:] or self.process.poll() is not None, "the site", 120)
        assert self.process.poll() is None, self.output

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(60)

    def kill(self):
        """End all of its processes at once, as a power cut would."""
        processes = [(main := psutil.Process(self.process.pid)), *main.children(recursive=True)]
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait(60)
        wait_for(lambda: not is_listening(self.port), "the port to be free")

    def wait_until_stocked(self):
        """A new site loads the bundled pets in the background."""
        bundled = len(list(PACKAGES_DIR.glob("*/pet.json")))
        wait_for(
            lambda: httpx.get(f"{self.url}/api/pets", timeout=60).json()["total"] >= bundled, "the pets", 120
        )

    def add_web_process(self, server=None):
        """Another server for the same site. Returns its port."""
        port = free_port()
        process = self.spawn(*MANAGE, "serve", "--port", str(port), "--server", server or self.server)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.kill)
        wait_for(lambda: is_listening(port), "another web process")
        return port

    def web_process(self, port):
        def listens(process):
            with suppress(psutil.NoSuchProcess):
                return any(each.laddr.port == port and not each.raddr for each in process.net_connections())

        return next(filter(listens, psutil.Process().children(recursive=True)))

    def spawn(self, *command):
        with self.log.open("ab") as log:
            return subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=log, stderr=log)

    @property
    def output(self):
        """All that the site has printed, emails included."""
        return self.log.read_text(errors="replace")

    def manage(self, *arguments):
        done = subprocess.run(
            [*MANAGE, *arguments], env=self.env, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def python(self, code):
        """Run code against the site's database, with its models imported, and return what it left in `result`."""
        if self.shell is None:
            with self.log.open("ab") as log:
                self.shell = Shell(self.env, self.folder, log)
            self.cleanup.callback(self.shell.close)
        return self.shell.run(code)

    def rewind(self, code):
        """Start the room's round again, before pets that stand idle fade away."""
        return self.give_head_start(code, winner=None, loser=None)

    def give_head_start(self, code, *, winner, loser):
        """Skip the room's round on to where one slot has nearly knocked out another. Returns the new epoch."""
        return self.python(
            f"from harness.head_start import replace_log; result = replace_log({code!r}, {winner}, {loser})"
        )
