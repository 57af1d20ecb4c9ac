"""What a round is worth to a pet. Pure: `counting.py` looks up the day's totals, and stores it."""

from dataclasses import dataclass

from django.utils.translation import gettext, gettext_noop

from mastery.facts import Facts


@dataclass(frozen=True)
class Rate:
    round: int
    win: int
    knockout: int


AGAINST_PEOPLE = Rate(round=10, win=20, knockout=5)
AGAINST_BOTS = Rate(round=4, win=8, knockout=2)
A_DAY = 300
FROM_BOTS_A_DAY = 150

DID_NOT_FIGHT = gettext_noop("A pet gains experience only by fighting to the end.")
FOUGHT_TOO_LITTLE = gettext_noop(
    "This pet hardly fought, so it gains no experience. Land a few blows next time."
)
NOBODY_FOUGHT_BACK = gettext_noop("Nobody fought back to the end, so this round gives no experience.")
_LIMIT = gettext_noop("A pet gains up to %(most)s experience a day.")
_LIMIT_FROM_BOTS = gettext_noop("A pet gains up to %(most)s experience a day from bots.")
HAD_ENOUGH = _LIMIT % {"most": A_DAY}
HAD_ENOUGH_OF_BOTS = _LIMIT_FROM_BOTS % {"most": FROM_BOTS_A_DAY}


@dataclass(frozen=True)
class Gain:
    amount: int
    note: str = ""
    """Why it is not more."""


def gain_for(facts: Facts, today: int, from_bots_today: int) -> Gain:
    if facts.fighter.left or facts.fighter.foul:
        return Gain(0, DID_NOT_FIGHT)
    if not facts.foes:
        return Gain(0, NOBODY_FOUGHT_BACK)
    if not facts.took_part:
        return Gain(0, FOUGHT_TOO_LITTLE)
    rate = AGAINST_PEOPLE if facts.people else AGAINST_BOTS
    worth = rate.round + rate.win * facts.won + rate.knockout * facts.knockouts
    limits = [Gain(worth), Gain(max(0, A_DAY - today), HAD_ENOUGH)]
    if not facts.people:
        limits.append(Gain(max(0, FROM_BOTS_A_DAY - from_bots_today), HAD_ENOUGH_OF_BOTS))
    return min(limits, key=lambda gain: gain.amount)


def translated(note: str) -> str:
    """A note is stored in English, with its figure."""
    if note == HAD_ENOUGH:
        return gettext(_LIMIT) % {"most": A_DAY}
    if note == HAD_ENOUGH_OF_BOTS:
        return gettext(_LIMIT_FROM_BOTS) % {"most": FROM_BOTS_A_DAY}
    return gettext(note)
