import argparse
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

import psutil

from arena.engine import MAX_FIGHTERS
from arena.relay.frames import PROTOCOL
from benchmarks import relay
from benchmarks.relay import peer
from benchmarks.relay.chores import Chores, memory_mb
from benchmarks.relay.client import Client
from benchmarks.relay.load import Load
from benchmarks.relay.measure import measure
from benchmarks.report import Target, at_most, make_parser, report
from harness.players import make_accounts
from harness.site import ROOT, Site
from harness.waiting import free_port, is_listening, wait_for

BARE_SECONDS = 4
# Only the site starts a next round.
LONGEST_ROUND = 60
BARE_SERVERS = {
    "daphne": ["daphne", "--verbosity=0", "--port={port}"],
    "uvicorn": ["uvicorn", "--log-level=error", "--lifespan=off", "--ws=websockets-sansio", "--port={port}"],
}


def run_site(options: argparse.Namespace) -> dict[str, Any]:
    redis = {"REDIS_URL": "redis://"} if options.processes > 1 else {}
    with tempfile.TemporaryDirectory() as folder, Site(folder, options.server, **redis) as site:
        ports = [site.port, *(site.add_web_process() for _ in range(options.processes - 1))]
        accounts = make_accounts(site, options.rooms * MAX_FIGHTERS)
        chores = Chores(site) if options.busy else None
        load = Load()
        for first in range(0, len(accounts), MAX_FIGHTERS):
            people = accounts[first : first + MAX_FIGHTERS]
            path = f"/ws/play/{people[0].open_room()}?protocol={PROTOCOL}"
            clients = []
            for seat, person in enumerate(people):
                # Dealt over the processes like cards: the worst case, which hashing on the code avoids.
                port = ports[(first // MAX_FIGHTERS + seat) % len(ports)]
                clients.append(Client(port, path, person.cookie_header))
                clients[-1].wait()
            load.seat(clients)
            load.run(0.001)
        for table in load.tables:
            table.command("launch")
            load.run(options.stagger / options.rooms)
        while not all(table.is_playing for table in load.tables):
            if load.refusals:
                raise SystemExit(f"A round did not start. The server said: {load.refusals[0]}")
            load.run(0.1)
        servers = [site.web_process(port) for port in ports]
        figures = measure(load, servers, options.seconds)
        if chores:
            quiet = {f"quiet_{name}": figures[name] for name in ("p99_ms", "cpu_per_room")}
            quiet["quiet_site_memory_mb"] = memory_mb(site)
            with chores.running(load):
                figures = measure(load, servers, options.seconds, warm_up=0)
            figures |= quiet | {"peak_site_memory_mb": chores.peak_memory_mb, "chores": chores.done}
        load.close()
        return figures | {"refused": len(load.refusals) + (chores.refused if chores else 0)}


def run_bare(options: argparse.Namespace) -> dict[str, Any]:
    port = free_port()
    arguments = [part.format(port=port) for part in BARE_SERVERS[options.server]]
    command = [sys.executable, "-m", *arguments, "benchmarks.relay.bare:application"]
    return run_yardstick(
        command, port, lambda room: Client(port, f"/{room}", ""), options.rooms, BARE_SECONDS
    )


def run_colyseus(command: list[str], options: argparse.Namespace) -> dict[str, Any]:
    port = free_port()
    join = partial(peer.ColyseusClient, port)
    return run_yardstick(
        [*command, str(port)], port, join, options.rooms, min(options.seconds, LONGEST_ROUND)
    )


def run_yardstick(
    command: list[str], port: int, join: Callable[[int], Client], rooms: int, seconds: float
) -> dict[str, Any]:
    with ExitStack() as cleanup:
        server = cleanup.enter_context(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL))
        cleanup.callback(server.kill)
        wait_for(lambda: is_listening(port), "the other server")
        load = Load()
        cleanup.callback(load.close)
        for room in range(rooms):
            load.seat([join(room) for _ in range(MAX_FIGHTERS)])
            load.run(0.001)
        for table in load.tables:
            table.begin(table.clients[0], epoch=1, tick=0)
        return measure(load, [psutil.Process(server.pid)], seconds)


def targets(figures: dict[str, Any], options: argparse.Namespace) -> dict[str, Target]:
    """The peer has no chores, so with `--busy` it is compared with the quiet window."""
    wanted, quiet = {}, "quiet_" if options.busy else ""
    if options.busy:
        wanted["p99_ms"] = at_most(4 * figures["quiet_p99_ms"])
        wanted["peak_site_memory_mb"] = at_most(1.5 * figures["quiet_site_memory_mb"])
    if options.peer:
        wanted[f"{quiet}cpu_per_room"] = at_most(figures["peer_cpu_per_room"])
        wanted[f"{quiet}p99_ms"] = at_most(2 * figures["peer_p99_ms"])
    return wanted


def main() -> int:
    parser = make_parser("relay", relay.__doc__)
    parser.add_argument("--rooms", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=6, help="how long to measure; 600 is a soak")
    parser.add_argument("--server", choices=BARE_SERVERS, default="uvicorn")
    parser.add_argument("--processes", type=int, default=1, help="more than one needs redis-server on PATH")
    parser.add_argument(
        "--busy",
        action="store_true",
        help="measure again with pages, uploads, sign-ups, previews, watchers and a mirror run",
    )
    parser.add_argument("--peer", choices=["colyseus"], help="also measure this server; needs Node")
    options = parser.parse_args()
    if min(options.rooms, options.seconds, options.processes) <= 0:
        parser.error("--rooms, --seconds and --processes must be above zero")
    # In a long run rounds end and restart, and real rooms do not all do so in the same second.
    options.stagger = 60 if options.seconds > 60 else 1
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))

    figures = {"rooms": options.rooms, "server": options.server, "processes": options.processes}
    peer_command = peer.install() if options.peer else None
    figures |= run_site(options)
    others = {"peer": run_colyseus(peer_command, options)} if peer_command else {}
    for other, theirs in (others | {"bare": run_bare(options)}).items():
        figures |= {f"{other}_{name}": theirs[name] for name in ("cpu_per_room", "delivered", "p99_ms")}
    return report(figures, targets(figures, options), as_json=options.json)


if __name__ == "__main__":
    sys.exit(main())
