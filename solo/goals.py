"""A star's goal, and its wording. The rules measure it: see static/arena/rules/source/trials/goals.js."""

from dataclasses import asdict, dataclass

# Measure: the wording with one, and with any other number.
AT_LEAST = {
    "allyHealth": ("", "Keep your ally at {n}% health or more"),
    "blocks": ("Block a blow", "Block {n} blows"),
    "breaks": ("Break a guard", "Break {n} guards"),
    "counters": ("Land a counter", "Land {n} counters"),
    "dodges": ("Dash through a blow", "Dash through {n} blows"),
    "health": ("", "Finish with {n}% health or more"),
    "knockouts": ("Knock out a foe yourself", "Knock out {n} foes yourself"),
    "moveHits": ("Hit with your signature move", "Hit {n} times with your signature move"),
    "pickups": ("Pick up an item", "Pick up {n} items"),
    "slams": ("Knock a foe into a hazard", "Knock foes into hazards {n} times"),
    "stars": ("Collect the star that a knockout leaves", "Collect {n} stars from knockouts"),
}
# Measure: the wording with none, with one, and with any other number.
AT_MOST = {
    "casts": ("Never use your signature move", "Use your signature move at most once", ""),
    "hazardWounds": (
        "Never get hurt by a hazard",
        "Get hurt by a hazard at most once",
        "Get hurt by hazards at most {n} times",
    ),
    "moveWounds": (
        "Never get hit by a signature move",
        "Get hit by a signature move at most once",
        "Get hit by signature moves at most {n} times",
    ),
    "seconds": ("", "", "Win within {n} seconds"),
}


@dataclass(frozen=True)
class Goal:
    measure: str
    least: int | None = None
    most: int | None = None

    def __post_init__(self) -> None:
        if (self.least is None) == (self.most is None) or not self.text:
            raise ValueError(f"No wording fits {self}. A goal has a known measure, and `least` or `most`.")

    @property
    def text(self) -> str:
        if self.least is not None:
            return AT_LEAST.get(self.measure, ("", ""))[self.least != 1].format(n=self.least)
        return AT_MOST.get(self.measure, ("", "", ""))[min(self.most or 0, 2)].format(n=self.most)

    def as_json(self) -> dict[str, str | int]:
        return {name: value for name, value in asdict(self).items() if value is not None}
