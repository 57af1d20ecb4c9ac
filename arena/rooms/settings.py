"""What the owner decides about a room's rounds. The command, the `room` message and the panel all follow this table."""

import json
from dataclasses import dataclass
from typing import Any

from arena.arenas import ARENAS
from arena.models import TEAM_LETTERS, Room
from foundation.errors import Refusal

RANDOM = "random"


@dataclass(frozen=True)
class Option:
    value: str | int
    label: str
    help: str

    @property
    def json(self) -> str:
        return json.dumps(self.value)


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    options: tuple[Option, ...]
    """The first is the default."""

    def find(self, value: object) -> Option | None:
        same_type = (option for option in self.options if type(option.value) is type(value))
        return next((option for option in same_type if option.value == value), None)


ARENA = Setting(
    "arena",
    "Arena",
    (
        Option(RANDOM, "Random arena", "Each round draws one of the arenas."),
        *(Option(arena.name, arena.title, arena.description) for arena in ARENAS.values()),
    ),
)
TEAMS = Setting(
    "teams",
    "Teams",
    (
        Option(0, "Free-for-all", "The last pet standing wins."),
        *(
            Option(count, f"{count} teams", "The last team standing wins.")
            for count in range(2, len(TEAM_LETTERS) + 1)
        ),
    ),
)
SETTINGS = {setting.name: setting for setting in (ARENA, TEAMS)}


def chosen(room: Room) -> dict[str, Option]:
    return {
        name: setting.find(room.settings.get(name)) or setting.options[0]
        for name, setting in SETTINGS.items()
    }


def values(room: Room) -> dict[str, Any]:
    return {name: option.value for name, option in chosen(room).items()}


def check(changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        if name not in SETTINGS:
            raise Refusal(f"A room’s settings are: {', '.join(SETTINGS)}.")
        if SETTINGS[name].find(value) is None:
            allowed = ", ".join(option.json for option in SETTINGS[name].options)
            raise Refusal(f"The setting “{name}” is one of: {allowed}.")
