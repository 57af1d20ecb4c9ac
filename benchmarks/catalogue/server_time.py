"""Pages timed against the real server, one request after another."""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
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


def time_requests(
    server: Server, path: str, client: Client | None = None
) -> tuple[dict[str, Any], list[httpx.Response]]:
    """The figures, and the answers that they time. A refusal is quick, so it is counted and never timed."""
    cookies = {name: cookie.value for name, cookie in client.cookies.items()} if client else {}
    paths = [path.format(new=55 + number) for number in range(WARM_UPS + REQUESTS)]
    with httpx.Client(base_url=server.url, cookies=cookies, timeout=60, trust_env=False) as http:
        replies = [http.get(each) for each in paths[:WARM_UPS]]
        cpu = server.cpu_seconds()
        replies += [http.get(each) for each in paths[WARM_UPS:]]
        cpu = server.cpu_seconds() - cpu
    refused = sum(not reply.is_success for reply in replies)
    answers = [reply for reply in replies[WARM_UPS:] if reply.is_success]
    times = [answer.elapsed.total_seconds() * 1000 for answer in answers]
    return {
        "median_ms": round(statistics.median(times), 1) if times else None,
        "fastest_ms": round(min(times), 1) if times else None,
        "server_cpu_ms": None if refused else round(cpu / REQUESTS * 1000, 1),
        "refused": refused,
    }, answers


def count_queries(client: Client, path: str) -> int:
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return len(queries)


def time_pages(server: Server) -> dict[str, dict[str, Any]]:
    return {
        path: time_requests(server, path)[0] | {"queries": count_queries(Client(), path.format(new=2))}
        for path in PATHS
    }
