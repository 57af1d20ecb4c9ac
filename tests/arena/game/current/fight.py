"""A handle on one round of the current rules."""

import random

from arena.engine import CURRENT_RULES
from tests.arena.game.bout import ATTACK, STATS, Bout, Rules, fighter

SPECIAL, FORFEIT = 128, 255
MOVES = ["fireball", "slam", "hook", "blink", "trap", "shell", "ram", "fountain"]
MAPS = ["ring", "ruins", "crater", "rink", "sawmill"]
SWING_LANDS_IN = 30


def rules():
    return Rules(CURRENT_RULES)


def pet(move="fireball", bot=0, team=None, **stats):
    return fighter(bot, **stats) | {"move": move} | ({} if team is None else {"team": team})


class Fight(Bout):
    version = CURRENT_RULES

    def __init__(self, *fighters, **options):
        super().__init__(*fighters, **options)
        for slot in range(2, len(fighters)):
            self.set(slot, x=-2000 + 1000 * slot, y=3300)

    @property
    def scene(self):
        return self.rules.run("return rules.scene(state)")

    def seen(self, slot):
        return self.scene["fighters"][slot]

    def lost(self, slot):
        return self[slot]["lost"]

    def swing(self, *others):
        return self.hold(1, ATTACK, *others).hold(SWING_LANDS_IN, 0, *others)

    def cast(self, ticks, *others):
        return self.set(0, charge=100).hold(1, SPECIAL, *others).hold(ticks, 0, *others)

    def give(self, item):
        drop = {"kind": self.rules.ITEMS.index(item), "x": self[0]["x"], "y": 0, "wait": 0}
        return self.set_round(drops=[drop]).hold(1)


def random_round(seed):
    """Any arena, with any mix of moves, teams, people and bots. The people mash, and now and then leave."""
    dice, count = random.Random(seed), 2 + seed % 7
    teams = dice.choice([None, None, 2, 3, 4])
    fighters = [
        pet(
            dice.choice(MOVES),
            dice.choice([0, 0, 1, 2, 3]),
            teams and slot % teams,
            **{s: dice.randint(1, 99) for s in STATS},
        )
        for slot in range(count)
    ]
    log = [
        [tick, dice.randrange(count), FORFEIT if dice.random() < 0.001 else dice.randrange(FORFEIT)]
        for tick in sorted(dice.randrange(6000) for _ in range(1200))
    ]
    return {"seed": dice.getrandbits(32), "map": MAPS[seed % 5], "fighters": fighters}, log
