import json
import sys

import pytest

from benchmarks import balance
from benchmarks.balance import MATCHUPS, summarise


@pytest.mark.node
def test_the_benchmark_ends_with_its_figures_as_json(monkeypatch, capsys):
    scripts, moves = balance.SCRIPTS[:2], balance.MOVES[:2]
    dropped = {*balance.SCRIPTS[2:], *balance.MOVES[2:]}
    few = {name: matchup for name, matchup in MATCHUPS.items() if not dropped & set(name.split())}
    for name, value in {"SCRIPTS": scripts, "MOVES": moves, "MATCHUPS": few}.items():
        monkeypatch.setattr(balance, name, value)
    monkeypatch.setattr(sys, "argv", ["balance", "--json", "--scale", "0.001"])
    balance.main()
    figures = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert {"stronger_wins", "skill_wins", "first_seat_wins"} <= set(figures)
    assert set(figures["plus_30_wins"]) == {"power", "speed", "defense", "stamina"}
    assert 30 < figures["median_round_s"] <= figures["longest_round_s"] <= 120


@pytest.mark.node
def test_node_and_quickjs_give_the_same_rounds(monkeypatch):
    under_node = balance.play(MATCHUPS["mash v react"], [1, 2])
    monkeypatch.setenv("PATH", "")
    assert balance.play(MATCHUPS["mash v react"], [1, 2]) == under_node


def test_a_draw_counts_as_half_a_win():
    figures = summarise({key: [(0, 60), (0, 60), (1, 60), (None, 600)] for key in MATCHUPS})
    assert (figures["first_seat_wins"], figures["longest_round_s"]) == (0.625, 10)
