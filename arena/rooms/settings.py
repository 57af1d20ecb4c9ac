"""What the owner decides about a room's rounds. The command, the `room` message and the panel all follow this table."""

import json
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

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
    label: str | Promise
    help: str | Promise

    @property
    def json(self) -> str:
        return json.dumps(self.value)


@dataclass(frozen=True)
class Setting:
    name: str
    label: str | Promise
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
    pgettext_lazy("room setting", "Arena"),
    (
        Option(RANDOM, gettext_lazy("Random arena"), gettext_lazy("Each round draws one of the arenas.")),
        *(Option(arena.name, arena.title, arena.description) for arena in ARENAS.values()),
    ),
)
TEAMS = Setting(
    "teams",
    pgettext_lazy("room setting", "Teams"),
    (
        Option(0, gettext_lazy("Free-for-all"), gettext_lazy("The last pet standing wins.")),
        *(
            Option(
                count,
                format_lazy(gettext_lazy("{count} teams"), count=count),
                gettext_lazy("The last team standing wins."),
            )
            for count in range(2, len(TEAM_LETTERS) + 1)
        ),
    ),
)
SERIES = Setting(
    "series",
    pgettext_lazy("room setting", "Series"),
    (
        Option(1, gettext_lazy("Single rounds"), gettext_lazy("Each round stands alone.")),
        *(
            Option(
                wins,
                format_lazy(gettext_lazy("First to {wins}"), wins=wins),
                format_lazy(gettext_lazy("The first to win {wins} rounds is the champion."), wins=wins),
            )
            for wins in (2, 3, 5)
        ),
    ),
)
RATED = Setting(
    "rated",
    pgettext_lazy("room setting", "Rating"),
    (
        Option("no", pgettext_lazy("room setting", "Unrated"), gettext_lazy("No rating changes.")),
        Option(
            "yes",
            pgettext_lazy("room setting", "Rated"),
            gettext_lazy("Accounts only, no bots and even stats. Leaving counts as last place."),
        ),
    ),
)
STATS = Setting(
    "stats",
    pgettext_lazy("room setting", "Stats"),
    (
        Option("real", gettext_lazy("Real stats"), gettext_lazy("Popular and rare pets are stronger.")),
        Option(
            "even",
            gettext_lazy("Even stats"),
            format_lazy(gettext_lazy("Every pet has {value} in every stat."), value=EVEN_STATS.power),
        ),
    ),
)
PETS = Setting(
    "pets",
    pgettext_lazy("room setting", "Pets"),
    (
        Option(
            "any", gettext_lazy("Any public pet"), gettext_lazy("Anyone can borrow one, without a boost.")
        ),
        Option(
            "owned",
            gettext_lazy("Owned pets only"),
            gettext_lazy("Visitors own none, so they are lent one at random."),
        ),
    ),
)
ENTRY = Setting(
    "entry",
    pgettext_lazy("room setting", "Who may sit"),
    (
        Option("anyone", gettext_lazy("Anyone may sit"), gettext_lazy("A visitor needs only a nickname.")),
        Option("accounts", gettext_lazy("Accounts only"), gettext_lazy("Visitors can still watch.")),
    ),
)
SEAT_COUNT = Setting(
    "seats",
    pgettext_lazy("room setting", "Seats"),
    tuple(
        Option(
            count,
            format_lazy(gettext_lazy("{count} seats"), count=count),
            gettext_lazy("Others wait in the queue."),
        )
        for count in range(SEATS, 1, -1)
    ),
)
CHAT = Setting(
    "chat",
    pgettext_lazy("room setting", "Chat"),
    (
        Option("on", gettext_lazy("Chat on"), gettext_lazy("Accounts can type.")),
        Option("off", gettext_lazy("Chat off"), gettext_lazy("Only emotes and set phrases.")),
    ),
    shapes_rounds=False,
)
DOOR = Setting(
    "door",
    pgettext_lazy("room setting", "Door"),
    (
        Option("open", gettext_lazy("Door open"), gettext_lazy("Anyone with the code can come in.")),
        Option(
            "locked",
            pgettext_lazy("room setting", "Locked"),
            gettext_lazy("Only the players who are here now can come back."),
        ),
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
            raise Refusal(
                _("A rated room needs “%(label)s”. Make the room unrated first.") % {"label": label},
                status=409,
            )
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
            raise Refusal(f"A room’s settings are: {', '.join(SETTINGS)}.")  # English
        if SETTINGS[name].find(value) is None:
            allowed = ", ".join(option.json for option in SETTINGS[name].options)
            raise Refusal(f"The setting “{name}” is one of: {allowed}.")  # English
