"""The real net/ modules and the real hold, on the benchmark's simulated network."""

import pytest

from arena.engine import CURRENT_RULES
from benchmarks.fairness.__main__ import summarise
from benchmarks.fairness.server import play

pytestmark = pytest.mark.node

ROUNDS = [{"version": CURRENT_RULES, "script": "react", "seed": seed, "pings": [40, 60]} for seed in range(4)]


def test_with_the_hold_both_loops_are_alike_and_pets_move_smoothly():
    figures = summarise({"react": play(ROUNDS)})
    assert abs(figures["host_loop_ms"] - figures["other_loop_ms"]) <= 17
    assert figures["other_loop_ms"] <= 140
    assert figures["correction_p95"] < 0.25


def test_without_it_the_host_is_ahead_by_the_others_ping():
    figures = summarise({"react": play(ROUNDS, holds=False)})
    assert figures["other_loop_ms"] - figures["host_loop_ms"] == pytest.approx(60, abs=12)
