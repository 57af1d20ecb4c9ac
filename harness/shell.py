"""A Python prompt on a site's database that stays open, because starting Django takes longer than most tests."""

import json
import subprocess
import sys
import textwrap
import threading
import traceback

import django
from django.apps import apps
from django.db import connections


class Shell:
    def __init__(self, env, folder, log):
        command = [sys.executable, "-m", "harness.shell"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, env=env, cwd=folder, stderr=log, text=True, **pipes)
        self.turn = threading.Lock()

    def run(self, code):
        with self.turn:
            print(json.dumps(textwrap.dedent(code)), file=self.process.stdin, flush=True)
            reply = json.loads(self.process.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def close(self):
        self.process.kill()
        self.process.communicate()


def serve():
    replies, sys.stdout = sys.stdout, sys.stderr
    django.setup()
    for line in sys.stdin:
        names = {model.__name__: model for model in apps.get_models()}
        try:
            exec(json.loads(line), names)
            reply = json.dumps({"result": names.get("result")}, default=str)
        except Exception:
            reply = json.dumps({"error": traceback.format_exc()})
        connections.close_all()
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    serve()
