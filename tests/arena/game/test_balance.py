import json
import subprocess
import sys

from benchmarks.balance import MATCHUPS, summarise
from harness.site import ROOT


def test_the_benchmark_ends_with_its_figures_as_json():
    command = [sys.executable, "-m", "benchmarks.balance", "--json", "--scale", "0.01"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    figures = json.loads(done.stdout.splitlines()[-1])
    assert {"stronger_wins", "skill_wins", "first_seat_wins"} <= set(figures)
    assert set(figures["plus_30_wins"]) == {"power", "speed", "defense", "stamina"}
    assert 30 < figures["median_round_s"] <= figures["longest_round_s"] <= 120


def test_a_draw_counts_as_half_a_win():
    figures = summarise({key: [(0, 60), (0, 60), (1, 60), (None, 600)] for key in MATCHUPS})
    assert (figures["first_seat_wins"], figures["longest_round_s"]) == (0.625, 10)
