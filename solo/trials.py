"""A trial is the design of a round for one person: its arena, cast, twists and goals. This needs no Django."""

from dataclasses import asdict, dataclass, field
from typing import Any

from arena.arenas import ARENAS, Arena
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
        """The form in stages.toml and in a stored challenge. A member's other keys are its role."""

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
        if self.lasts:
            aim = f"Hold out for {self.lasts} seconds"
        elif any(not each.ally for each in vital):
            aim = "Knock out the leader"
        else:
            aim = "Be the last pet standing" if self.free_for_all else "Win the fight"
        return f"{aim}, and keep your ally standing" if any(each.ally for each in vital) else aim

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
