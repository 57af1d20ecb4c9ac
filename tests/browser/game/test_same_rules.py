import json

from arena import engine
from tests.arena.game.bout import random_round


def test_the_same_log_gives_the_same_final_state_in_chromium_and_on_the_server(battle):
    rounds = [random_round(seed) for seed in range(56)]
    in_chromium = battle().evaluate(
        "(text) => JSON.parse(text).map((round) => JSON.stringify(rules.replay(...round)))",
        json.dumps(rounds),
    )
    assert in_chromium == [engine.replay(1, setup, log).state for setup, log in rounds]
    assert len(set(in_chromium)) == len(rounds)
