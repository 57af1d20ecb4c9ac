"""The twists, as players are told about them. The rules say how each plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Twist:
    name: str
    title: str
    description: str


_IN_THE_RULES_ORDER = (
    Twist("calm", "Calm", "The zone never closes, and nobody fades."),
    Twist("famine", "Famine", "No items drop."),
    Twist("feathers", "Featherweights", "Every blow throws a pet twice as far."),
    Twist("glass", "Glass jaws", "Everyone deals double damage."),
    Twist("hammers", "Hammer time", "Every item is a hammer, and they keep coming."),
    Twist("haste", "Haste", "Everyone runs faster and attacks more often."),
    Twist("meteors", "Meteors", "Rocks fall on the marked spots."),
    Twist("overcharge", "Overcharge", "Signature moves charge by themselves."),
    Twist("squeeze", "Squeeze", "The zone closes from the first second."),
)
TWISTS = {twist.name: twist for twist in _IN_THE_RULES_ORDER}
