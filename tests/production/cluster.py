"""The site as deploy/compose.yaml runs it: two web processes, two workers and beat, each on its own."""

import os
import secrets
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import yaml

from harness.site import MANAGE, ROOT, Site
from harness.waiting import free_port, is_listening, wait_for

SERVICES = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]
PARTS = ["web1", "web2", "worker", "referee", "beat"]


class Cluster(Site):
    def __init__(self, folder, **environment):
        super().__init__(
            folder, CODEXARENA_ENV="production", DJANGO_SETTINGS_MODULE="tests.production.settings"
        )
        self.ports = {"web1": self.port, "web2": free_port()}
        self.urls = [f"http://127.0.0.1:{port}" for port in self.ports.values()]
        self.parts = {}
        secret_names = ["SECRET_KEY", "WALLET_ENCRYPTION_KEYS", "METRICS_TOKEN"]
        self.env |= {name: secrets.token_urlsafe(48) for name in secret_names}
        self.env |= {"SITE_URL": self.url, "EMAIL_URL": f"smtp://127.0.0.1:{free_port()}"} | environment

    def start(self):
        """Its database is a copy of the stock, which is migrated and has the bundled pets."""
        self.log.touch()
        self.revive()

    def revive(self):
        """Start whichever parts are not running."""
        if self.redis.process.poll() is not None:
            self.redis.start()
        for name in PARTS:
            if name not in self.parts:
                with self.log.open("ab") as log:
                    self.parts[name] = subprocess.Popen(
                        self._command(name),
                        env=self.env,
                        cwd=self.folder,
                        stdout=log,
                        stderr=log,
                        process_group=0,
                    )
        wait_for(lambda: all(map(is_listening, self.ports.values())), "the web processes", 120)

    def kill(self, name):
        process = self.parts.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def stop(self):
        for name in list(self.parts):
            self.kill(name)

    def _command(self, name):
        program, *arguments = shlex.split(SERVICES[name]["command"])
        if program == "codexarena":
            return [*MANAGE, *arguments, "--host=127.0.0.1", f"--port={self.ports[name]}"]
        return [str(Path(sys.executable).with_name(program)), *arguments]
