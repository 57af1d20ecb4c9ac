"""A trial is the design of a round for one person: its arena, cast, twists and goals. This needs no Django."""

from dataclasses import asdict, dataclass, field
from typing import Any

from arena.arenas import ARENAS, Arena
from foundation.translation import gettext, gettext_noop, ngettext
from pets.moves import move_of
from pets.stats import Stats
from solo.goals import Goal

Json = dict[str, Any]
PLAIN_STATS = Stats(power=20, speed=65, defense=20, stamina=20)
OWN_TEAM, FOES_TEAM = 0, 1
OWN_SLOT = 0
COUNTDOWN_TICKS = 180


@dataclass(frozen=True)
class Twist:
    name: str
    english_title: str
    english_description: str

    @property
    def title(self) -> str:
        return gettext(self.english_title)

    @property
    def description(self) -> str:
        return gettext(self.english_description)


_IN_THE_RULES_ORDER = (
    Twist("calm", gettext_noop("Calm"), gettext_noop("The zone never closes, and nobody fades.")),
    Twist("famine", gettext_noop("Famine"), gettext_noop("No items drop.")),
    Twist("feathers", gettext_noop("Featherweights"), gettext_noop("Every blow throws a pet twice as far.")),
    Twist("glass", gettext_noop("Glass jaws"), gettext_noop("Everyone deals double damage.")),
    Twist(
        "hammers", gettext_noop("Hammer time"), gettext_noop("Every item is a hammer, and they keep coming.")
    ),
    Twist("haste", gettext_noop("Haste"), gettext_noop("Everyone runs faster and attacks more often.")),
    Twist("meteors", gettext_noop("Meteors"), gettext_noop("Rocks fall on the marked spots.")),
    Twist("overcharge", gettext_noop("Overcharge"), gettext_noop("Signature moves charge by themselves.")),
    Twist("squeeze", gettext_noop("Squeeze"), gettext_noop("The zone closes from the first second.")),
)
TWISTS = {twist.name: twist for twist in _IN_THE_RULES_ORDER}


"""A new common pet's. Every cast member and lent pet has them, so that a pet's popularity never changes a trial."""


@dataclass(frozen=True)
class Member:
    """A bot in a trial's cast."""

    pet: str
    """A bundled pet's id, which fixes the signature move. Another pet may stand in for its looks."""
    level: int = 1
    ally: bool = False
    role: Json = field(default_factory=dict)
    """See static/arena/rules/source/trials/roles.js."""

    @property
    def move(self) -> str:
        return move_of(self.pet)


@dataclass(frozen=True)
class Trial:
    arena_name: str
    cast: tuple[Member, ...]
    goals: tuple[Goal, ...]
    twist_names: tuple[str, ...] = ()
    lasts: int = 0
    """Seconds. If set, the player also wins by standing for this long."""
    free_for_all: bool = False

    @classmethod
    def from_json(cls, data: Json) -> "Trial":
        """The form in gauntlet/designs.py and in a stored challenge. A member's other keys are its role."""

        def member(pet: str, level: int = 1, ally: bool = False, **role: Any) -> Member:
            return Member(pet, level, ally, role)

        return cls(
            arena_name=data["arena"],
            cast=tuple(member(**each) for each in data["cast"]),
            goals=tuple(Goal(**each) for each in data["goals"]),
            twist_names=tuple(data.get("twists", ())),
            lasts=data.get("lasts", 0),
            free_for_all=data.get("free_for_all", False),
        )

    @property
    def arena(self) -> Arena:
        return ARENAS[self.arena_name]

    @property
    def twists(self) -> list[Twist]:
        return [TWISTS[name] for name in self.twist_names]

    @property
    def aim(self) -> str:
        """The goal of the first star, which is to win."""
        vital = [each for each in self.cast if each.role.get("vital")]
        has_ward = any(each.ally for each in vital)
        if self.lasts and has_ward:
            return ngettext(
                "Hold out for %(n)s second, and keep your ally standing",
                "Hold out for %(n)s seconds, and keep your ally standing",
                self.lasts,
            ) % {"n": self.lasts}
        if self.lasts:
            return ngettext("Hold out for %(n)s second", "Hold out for %(n)s seconds", self.lasts) % {
                "n": self.lasts
            }
        if any(not each.ally for each in vital):
            alone = gettext("Knock out the leader")
            with_ward = gettext("Knock out the leader, and keep your ally standing")
        elif self.free_for_all:
            alone = gettext("Be the last pet standing")
            with_ward = gettext("Be the last pet standing, and keep your ally standing")
        else:
            alone = gettext("Win the fight")
            with_ward = gettext("Win the fight, and keep your ally standing")
        return with_ward if has_ward else alone

    @property
    def star_goals(self) -> list[str]:
        return [self.aim, *(goal.text for goal in self.goals)]

    def setup(self, seed: int, stats: Stats, move: str) -> Json:
        """For the rules' createState, with the player's pet in slot 0."""
        has_teams = len(self.cast) > 1 and not self.free_for_all

        def side(is_own: bool) -> Json:
            return {"team": OWN_TEAM if is_own else FOES_TEAM} if has_teams else {}

        plain = asdict(PLAIN_STATS)
        bots = [
            {"stats": plain, "bot": each.level, "move": each.move, "role": each.role} | side(each.ally)
            for each in self.cast
        ]
        return {
            "seed": seed,
            "map": self.arena_name,
            "fighters": [{"stats": asdict(stats), "bot": 0, "move": move} | side(is_own=True), *bots],
            "trial": {
                "twists": list(self.twist_names),
                "goals": [goal.as_json() for goal in self.goals],
                "lasts": self.lasts,
            },
        }
