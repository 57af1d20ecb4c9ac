"""Pages timed against the real server, one request after another."""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import httpx
import psutil
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from harness.site import MANAGE
from harness.waiting import free_port, is_listening, wait_for

# {new} is another page each time, whose cards the server has not rendered before.
PATHS = [
    "/pets",
    "/pets?q=otter",
    "/pets?q=咕咚",
    "/pets?q=nothing-matches",
    "/pets?tag=retro&kind=animal&sort=power",
    "/pets?page={new}",
    "/api/pets?pageSize=60",
    "/leaderboard",
    "/leaderboard?page=500",
]
WARM_UPS, REQUESTS = 2, 21


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        processes = [self.process, *self.process.children()]
        return sum(times.user + times.system for times in (each.cpu_times() for each in processes))


@contextmanager
def serving() -> Iterator[Server]:
    port = free_port()
    with psutil.Popen([*MANAGE, "serve", f"--port={port}"], stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: is_listening(port), "the server")
            yield Server(f"http://127.0.0.1:{port}", process)
        finally:
            process.terminate()


def time_pages(server: Server) -> dict[str, dict[str, Any]]:
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        return {path: _time_page(server, http, path) for path in PATHS}


def _time_page(server: Server, http: httpx.Client, path: str) -> dict[str, Any]:
    numbers = count(55)

    def fetch() -> float:
        return http.get(path.format(new=next(numbers))).raise_for_status().elapsed.total_seconds()

    for _ in range(WARM_UPS):
        fetch()
    cpu = server.cpu_seconds()
    seconds = [fetch() for _ in range(REQUESTS)]
    cpu = server.cpu_seconds() - cpu
    with CaptureQueriesContext(connection) as queries:
        Client().get(path.format(new=2))
    return {
        "median_ms": round(statistics.median(seconds) * 1000, 1),
        "server_cpu_ms": round(cpu / REQUESTS * 1000, 1),
        "queries": len(queries),
    }
