"""The rules in QuickJS, with a handle on one round. It is version 1 unless a subclass says otherwise."""

import json
import random

from django.conf import settings

from arena.engine import MAX_TICKS, load_rules

UP, DOWN, LEFT, RIGHT, ATTACK, DASH, GUARD, FORFEIT = (1 << bit for bit in range(8))
STATS = ("power", "speed", "defense", "stamina")


def fighter(bot=0, **stats):
    return {"bot": bot, "stats": dict.fromkeys(STATS, 50) | stats}


def random_round(seed):
    """A setup with any mix of people and bots, and a log in which the people mash and now and then leave."""
    dice = random.Random(seed)
    fighters = [
        fighter(dice.choice([0, 0, 1, 2, 3]), **{stat: dice.randint(1, 99) for stat in STATS})
        for _ in range(2 + seed % 7)
    ]
    log = [
        [tick, dice.randrange(len(fighters)), FORFEIT if dice.random() < 0.001 else dice.randrange(FORFEIT)]
        for tick in sorted(dice.randrange(MAX_TICKS) for _ in range(1200))
    ]
    return {"seed": dice.getrandbits(32), "fighters": fighters}, log


class Rules:
    """`rules.NAME` is an exported constant, and `rules.run(code, **values)` has the values on `values`."""

    def __init__(self, version=1):
        self.interpreter = load_rules(version, settings.STATIC_DIR)

    def __getattr__(self, name):
        value = self.run(f"return rules.{name}")
        assert value is not None, name
        return value

    def run(self, code, **values):
        return self.interpreter.evaluate(f"(() => {{ {code} }})()", **values)


class Bout:
    """A round just past its countdown. Seats 0 and 1 stand `apart`, left and right of the centre."""

    version = 1

    def __init__(self, *fighters, apart=1200, seed=1, **more):
        self.rules = Rules(self.version)
        setup = {"seed": seed, "fighters": fighters or [fighter(), fighter()], **more}
        self.rules.run(
            "globalThis.state = rules.replay(values.setup, [], rules.COUNTDOWN_TICKS)", setup=setup
        )
        self.set(0, x=-apart // 2, y=0)
        self.set(1, x=apart // 2, y=0)

    def __getitem__(self, seat):
        return self.state["fighters"][seat]

    @property
    def state(self):
        return self.rules.run("return state")

    @property
    def outcome(self):
        return self.rules.run("return rules.outcome(state)")

    def set(self, seat, **fields):
        self.rules.run(f"Object.assign(state.fighters[{seat}], {json.dumps(fields)})")
        return self

    def set_round(self, **fields):
        self.rules.run(f"Object.assign(state, {json.dumps(fields)})")
        return self

    def hold(self, ticks, *inputs):
        self.rules.run(f"for (let n = 0; n < {ticks}; n++) rules.step(state, {list(inputs)})")
        return self

    def swing(self, *others):
        """Seat 0 taps attack, and the round runs up to the tick on which it lands."""
        return self.hold(1, ATTACK, *others).hold(self.rules.WIND_UP_TICKS, 0, *others)
