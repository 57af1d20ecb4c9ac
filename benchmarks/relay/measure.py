"""One window of load against running server processes."""

import time
from collections.abc import Sequence
from typing import Any

import psutil

from benchmarks.relay.load import Load, Tally

WARM_UP_SECONDS = 3
DRAIN_SECONDS = 0.5
MEMORY_SAMPLES = 10


def measure(
    load: Load, servers: Sequence[psutil.Process], seconds: float, warm_up: float = WARM_UP_SECONDS
) -> dict[str, Any]:
    load.run(warm_up)
    guests = [client for table in load.tables for client in table.clients[1:]]
    start = time.perf_counter()
    tally = load.tally = Tally(start, start + seconds)
    cpu, own_cpu, read = _cpu(servers), time.process_time(), sum(guest.bytes_read for guest in guests)
    memory = []
    for _ in range(MEMORY_SAMPLES):
        load.run(seconds / MEMORY_SAMPLES)
        memory.append(round(sum(server.memory_info().rss for server in servers) / 1e6, 1))
    elapsed = time.perf_counter() - start
    figures = {
        "cpu_per_room": round((_cpu(servers) - cpu) / elapsed / len(load.tables), 5),
        "guest_kb_per_s": round(
            (sum(guest.bytes_read for guest in guests) - read) / len(guests) / elapsed / 1e3, 2
        ),
        "generator_cpu": round((time.process_time() - own_cpu) / elapsed, 3),
        "memory_mb": memory,
    }
    load.run(DRAIN_SECONDS)
    return {
        "delivered": round(len(tally.delays) / tally.expected, 5),
        "p50_ms": _percentile_ms(tally.delays, 0.5),
        "p99_ms": _percentile_ms(tally.delays, 0.99),
        **figures,
        "generator_p99_late_ms": _percentile_ms(tally.own_lateness, 0.99),
        "frames": tally.expected,
        "migrations": tally.migrations,
        "rounds_judged": tally.rounds,
    }


def _cpu(processes: Sequence[psutil.Process]) -> float:
    return sum(times.user + times.system for times in (process.cpu_times() for process in processes))


def _percentile_ms(seconds: Sequence[float], share: float) -> float:
    return round(sorted(seconds)[int(len(seconds) * share)] * 1000, 2)
