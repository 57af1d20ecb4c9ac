"""A star's goal, and its wording. The rules measure it: see static/arena/rules/source/trials/goals.js."""

from collections.abc import Callable
from dataclasses import asdict, dataclass

from foundation.translation import gettext, gettext_noop, ngettext

# By measure, the wording for a number.
AT_LEAST: dict[str, Callable[[int], str]] = {
    "allyHealth": lambda _: gettext("Keep your ally at %(n)s%% health or more"),
    "blocks": lambda n: ngettext("Block a blow", "Block %(n)s blows", n),
    "breaks": lambda n: ngettext("Break a guard", "Break %(n)s guards", n),
    "counters": lambda n: ngettext("Land a counter", "Land %(n)s counters", n),
    "dodges": lambda n: ngettext("Dash through a blow", "Dash through %(n)s blows", n),
    "health": lambda _: gettext("Finish with %(n)s%% health or more"),
    "knockouts": lambda n: ngettext("Knock out a foe yourself", "Knock out %(n)s foes yourself", n),
    "moveHits": lambda n: ngettext(
        "Hit with your signature move", "Hit %(n)s times with your signature move", n
    ),
    "pickups": lambda n: ngettext("Pick up an item", "Pick up %(n)s items", n),
    "slams": lambda n: ngettext("Knock a foe into a hazard", "Knock foes into hazards %(n)s times", n),
    "stars": lambda n: ngettext(
        "Collect the star that a knockout leaves", "Collect %(n)s stars from knockouts", n
    ),
}
AT_MOST: dict[str, Callable[[int], str]] = {
    "casts": lambda n: ngettext(
        "Use your signature move at most once", "Use your signature move at most %(n)s times", n
    ),
    "hazardWounds": lambda n: ngettext(
        "Get hurt by a hazard at most once", "Get hurt by hazards at most %(n)s times", n
    ),
    "moveWounds": lambda n: ngettext(
        "Get hit by a signature move at most once", "Get hit by signature moves at most %(n)s times", n
    ),
    "seconds": lambda n: ngettext("Win within %(n)s second", "Win within %(n)s seconds", n),
}
NEVER = {
    "casts": gettext_noop("Never use your signature move"),
    "hazardWounds": gettext_noop("Never get hurt by a hazard"),
    "moveWounds": gettext_noop("Never get hit by a signature move"),
}


@dataclass(frozen=True)
class Goal:
    measure: str
    least: int | None = None
    most: int | None = None

    def __post_init__(self) -> None:
        wordings = AT_LEAST if self.least is not None else AT_MOST if self.most else NEVER
        if (self.least is None) == (self.most is None) or self.measure not in wordings:
            raise ValueError(f"No wording fits {self}. A goal has a known measure, and `least` or `most`.")

    @property
    def text(self) -> str:
        if self.least is not None:
            return AT_LEAST[self.measure](self.least) % {"n": self.least}
        if self.most:
            return AT_MOST[self.measure](self.most) % {"n": self.most}
        return gettext(NEVER[self.measure])

    def as_json(self) -> dict[str, str | int]:
        return {name: value for name, value in asdict(self).items() if value is not None}
