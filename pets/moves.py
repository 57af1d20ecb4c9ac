"""Signature moves: which one a pet has, and how each is described. What they do is in static/arena/rules/."""

import hashlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    name: str
    title: str
    effect: str
    answer: str
    """What a foe can do about it."""


_IN_THE_RULES_ORDER = (
    Move(
        "fireball",
        "Fireball",
        "Shoots a fireball that bursts on whatever it meets.",
        "Step aside, guard, or put a pillar in the way.",
    ),
    Move(
        "slam",
        "Slam",
        "Leaps and lands hard, throwing back every foe nearby.",
        "Leave the circle or dash. A guard does not stop it.",
    ),
    Move(
        "hook",
        "Hook",
        "Throws a chain that drags a foe in and dazes it.",
        "Step aside or guard.",
    ),
    Move(
        "blink",
        "Blink",
        "Vanishes, and strikes a foe from behind.",
        "Guard, or move away from the mark.",
    ),
    Move(
        "trap",
        "Trap",
        "Sets jaws at a foe’s feet, which hold the first foe to step in.",
        "Walk round it, or dash over it.",
    ),
    Move(
        "shell",
        "Shell",
        "Raises a shell that bounces every blow back, and then shatters.",
        "Stop attacking, and stand clear before it shatters.",
    ),
    Move(
        "ram",
        "Ram",
        "Charges through every foe in a line.",
        "Step aside. A guard does not stop it.",
    ),
    Move(
        "fountain",
        "Fountain",
        "Washes foes away, and leaves a pool that heals the pet and its team.",
        "Knock the pet out of its pool.",
    ),
)
MOVES = {move.name: move for move in _IN_THE_RULES_ORDER}
MOVE_CHOICES = [(move.name, move.title) for move in MOVES.values()]
# Ids are spread over the first eight for ever. Counting the table would reassign every pet when it grew.
DEALT_MOVES = _IN_THE_RULES_ORDER[:8]


def move_choices() -> list[tuple[str, str]]:
    """A function, so that a new move needs no migration."""
    return MOVE_CHOICES


def move_of(pet_id: str) -> str:
    """The name of the move that belongs to this id."""
    return DEALT_MOVES[hashlib.sha256(pet_id.encode()).digest()[0] % len(DEALT_MOVES)].name
