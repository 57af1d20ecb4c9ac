"""Signature moves: which one a pet has, and how each is described. What they do is in static/arena/rules/."""

import hashlib
from dataclasses import dataclass

from django.utils.functional import lazy

from foundation.translation import gettext, gettext_noop


@dataclass(frozen=True)
class Move:
    """Its texts are plain strings, in the language that is active when they are read."""

    name: str
    _title: str
    _effect: str
    _answer: str

    @property
    def title(self) -> str:
        return gettext(self._title)

    @property
    def effect(self) -> str:
        return gettext(self._effect)

    @property
    def answer(self) -> str:
        """What a foe can do about it."""
        return gettext(self._answer)


_IN_THE_RULES_ORDER = (
    Move(
        "fireball",
        gettext_noop("Fireball"),
        gettext_noop("Shoots a fireball that bursts on whatever it meets."),
        gettext_noop("Step aside, guard, or put a pillar in the way."),
    ),
    Move(
        "slam",
        gettext_noop("Slam"),
        gettext_noop("Leaps and lands hard, throwing back every foe nearby."),
        gettext_noop("Leave the circle or dash. A guard does not stop it."),
    ),
    Move(
        "hook",
        gettext_noop("Hook"),
        gettext_noop("Throws a chain that drags a foe in and dazes it."),
        gettext_noop("Step aside or guard."),
    ),
    Move(
        "blink",
        gettext_noop("Blink"),
        gettext_noop("Vanishes, and strikes a foe from behind."),
        gettext_noop("Guard, or move away from the mark."),
    ),
    Move(
        "trap",
        gettext_noop("Trap"),
        gettext_noop("Sets jaws at a foe’s feet, which hold the first foe to step in."),
        gettext_noop("Walk round it, or dash over it."),
    ),
    Move(
        "shell",
        gettext_noop("Shell"),
        gettext_noop("Raises a shell that bounces every blow back, and then shatters."),
        gettext_noop("Stop attacking, and stand clear before it shatters."),
    ),
    Move(
        "ram",
        gettext_noop("Ram"),
        gettext_noop("Charges through every foe in a line."),
        gettext_noop("Step aside. A guard does not stop it."),
    ),
    Move(
        "fountain",
        gettext_noop("Fountain"),
        gettext_noop("Washes foes away, and leaves a pool that heals the pet and its team."),
        gettext_noop("Knock the pet out of its pool."),
    ),
)
MOVES = {move.name: move for move in _IN_THE_RULES_ORDER}
MOVE_CHOICES = [(move.name, lazy(getattr, str)(move, "title")) for move in MOVES.values()]
# Ids are spread over the first eight for ever. Counting the table would reassign every pet when it grew.
DEALT_MOVES = _IN_THE_RULES_ORDER[:8]


def move_choices() -> list[tuple[str, str]]:
    """A function, so that a new move needs no migration."""
    return MOVE_CHOICES


def move_of(pet_id: str) -> str:
    """The name of the move that belongs to this id."""
    return DEALT_MOVES[hashlib.sha256(pet_id.encode()).digest()[0] % len(DEALT_MOVES)].name
