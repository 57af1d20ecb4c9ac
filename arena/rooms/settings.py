"""What the owner decides about a room's rounds. The command, the `room` message and the panel all follow this table."""

import json
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from arena.arenas import ARENAS
from arena.models import SEATS, TEAM_LETTERS, Room
from community.models import site_settings
from foundation.errors import Refusal
from pets.stats import EVEN_STATS, Stats

RANDOM = "random"
# They are not stored, so a room that is made unrated again has what its owner had chosen.
FIXED_IF_RATED = {"entry": "accounts", "stats": "even"}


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
    shapes_rounds: bool = True
    """Such a setting shows in the lobby, cannot change during a round, and makes everyone unready."""

    def find(self, value: object) -> Option | None:
        same_type = (option for option in self.options if type(option.value) is type(value))
        return next((option for option in same_type if option.value == value), None)

    def rooms_with(self, option: Option) -> Q:
        stored = Q(**{f"settings__{self.name}": option.value})
        found = stored | ~Q(settings__has_key=self.name) if option == self.options[0] else stored
        if self.name not in FIXED_IF_RATED:
            return found
        rated = RATED.rooms_with(RATED.options[1])
        return (
            found | rated
            if option.value == FIXED_IF_RATED[self.name]
            else found & RATED.rooms_with(RATED.options[0])
        )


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
SERIES = Setting(
    "series",
    "Series",
    (
        Option(1, "Single rounds", "Each round stands alone."),
        *(
            Option(wins, f"First to {wins}", f"The first to win {wins} rounds is the champion.")
            for wins in (2, 3, 5)
        ),
    ),
)
RATED = Setting(
    "rated",
    "Rating",
    (
        Option("no", "Unrated", "No rating changes."),
        Option("yes", "Rated", "Accounts only, no bots and even stats. Leaving counts as last place."),
    ),
)
STATS = Setting(
    "stats",
    "Stats",
    (
        Option("real", "Real stats", "Popular and rare pets are stronger."),
        Option("even", "Even stats", f"Every pet has {EVEN_STATS.power} in every stat."),
    ),
)
PETS = Setting(
    "pets",
    "Pets",
    (
        Option("any", "Any public pet", "Anyone can borrow one, without a boost."),
        Option("owned", "Owned pets only", "Visitors own none, so they are lent one at random."),
    ),
)
ENTRY = Setting(
    "entry",
    "Who may sit",
    (
        Option("anyone", "Anyone may sit", "A visitor needs only a nickname."),
        Option("accounts", "Accounts only", "Visitors can still watch."),
    ),
)
SEAT_COUNT = Setting(
    "seats",
    "Seats",
    tuple(Option(count, f"{count} seats", "Others wait in the queue.") for count in range(SEATS, 1, -1)),
)
CHAT = Setting(
    "chat",
    "Chat",
    (
        Option("on", "Chat on", "Accounts can type."),
        Option("off", "Chat off", "Only emotes and set phrases."),
    ),
    shapes_rounds=False,
)
DOOR = Setting(
    "door",
    "Door",
    (
        Option("open", "Door open", "Anyone with the code can come in."),
        Option("locked", "Locked", "Only the players who are here now can come back."),
    ),
    shapes_rounds=False,
)
SETTINGS = {
    setting.name: setting
    for setting in (ARENA, TEAMS, SERIES, RATED, STATS, PETS, ENTRY, SEAT_COUNT, CHAT, DOOR)
}
ROUND_SETTINGS = [setting for setting in SETTINGS.values() if setting.shapes_rounds]


def site_defaults() -> dict[str, Any]:
    """What a new room starts with, where the site's admin has chosen."""
    return {"stats": "even"} if site_settings().even_stats else {}


def chosen(room: Room) -> dict[str, Option]:
    stored = room.settings | implied(room.settings)
    return {name: setting.find(stored.get(name)) or setting.options[0] for name, setting in SETTINGS.items()}


def values(room: Room) -> dict[str, Any]:
    return {name: option.value for name, option in chosen(room).items()}


def implied(values: dict[str, Any]) -> dict[str, Any]:
    """The settings that these values force."""
    return FIXED_IF_RATED if values.get("rated") == "yes" else {}


def effects_of(room: Room, changes: dict[str, Any]) -> dict[str, Any]:
    """Every value that would be different afterwards. Refuses a change that goes against a forced setting."""
    forced = implied(values(room) | changes)
    for name, value in forced.items():
        if changes.get(name, value) != value:
            label = next(option.label for option in SETTINGS[name].options if option.value == value)
            raise Refusal(f"A rated room needs “{label}”. Make the room unrated first.", status=409)
    before, after = values(room), values(Room(settings=room.settings | changes))
    return {name: value for name, value in after.items() if value != before[name]}


def is_rated(room: Room) -> bool:
    return bool(values(room)["rated"] == "yes")


def set_stats(room: Room) -> Stats | None:
    """The stats that every pet has in this room, if it has even stats."""
    return EVEN_STATS if values(room)["stats"] == "even" else None


def check(changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        if name not in SETTINGS:
            raise Refusal(f"A room’s settings are: {', '.join(SETTINGS)}.")
        if SETTINGS[name].find(value) is None:
            allowed = ", ".join(option.json for option in SETTINGS[name].options)
            raise Refusal(f"The setting “{name}” is one of: {allowed}.")
