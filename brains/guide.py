"""The guide for coding agents, with its facts from the rules. This needs no Django."""

from string import Template

from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES, facts
from brains import house, quotas
from brains.sandbox import LIMITS
from foundation.assets import ASSETS_DIR, STATIC_DIR
from pets.moves import MOVES


def types() -> str:
    return (STATIC_DIR / "brains/types.d.ts").read_text(encoding="utf-8")


def guide(site: str) -> str:
    rules, steps = facts(), LIMITS["steps_a_poll"]
    moves = (
        f"- `{name}` (range {each['range']}, cast in {each['cast']} ticks): {MOVES[name].effect} {MOVES[name].answer}"
        for name, each in rules["moves"].items()
    )
    bosses = (
        f"  - `{boss.name}`, of the {boss.league} league, whose move is {boss.move}"
        for boss in house.BOSSES.values()
    )
    return Template((ASSETS_DIR / "templates/brains/guide.md").read_text(encoding="utf-8")).substitute(
        rules["timings"] | rules["duel"],
        site=site,
        version=CURRENT_RULES,
        starter=house.starter_file().strip(),
        types=types().strip(),
        moves="\n".join(moves),
        arenas="\n".join(f"- `{arena.name}`: {arena.description}" for arena in ARENAS.values()),
        bosses="\n".join(bosses),
        boss_rounds=house.BOSS_ROUNDS,
        wins_to_pass=house.WINS_TO_PASS,
        source_kib=LIMITS["source_bytes"] // 1024,
        memory_mib=LIMITS["memory_bytes"] // 1024**2,
        turn_steps=f"{(LIMITS['polls_a_turn'] - 1) * steps:,}",
        round_steps=f"{LIMITS['polls_a_round'] * steps:,}",
        most_faults=LIMITS["faults_a_round"],
        most_brains=quotas.BRAINS,
        versions_a_day=quotas.VERSIONS_A_DAY,
        tests_an_hour=quotas.TESTS_AN_HOUR,
        rounds_a_test=quotas.ROUNDS_A_TEST,
    )
