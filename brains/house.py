"""The house brains, which are the leagues' bosses. This needs no Django."""

from dataclasses import dataclass

from foundation.assets import STATIC_DIR
from pets.moves import move_of


@dataclass(frozen=True)
class Boss:
    name: str
    league: str
    pet: str
    """The id of a bundled pet."""
    rating: int
    """Where its rating starts."""

    @property
    def source(self) -> str:
        return (STATIC_DIR / f"brains/house/{self.name}.js").read_text(encoding="utf-8")

    @property
    def move(self) -> str:
        return move_of(self.pet)


BOSSES = {
    boss.name: boss
    for boss in (
        Boss("starter", "Hatchling", "ping", 1200),
        Boss("blocker", "Brawler", "spike", 1550),
        Boss("reader", "Master", "sudo", 1850),
    )
}
LEAGUES = [*(boss.league for boss in BOSSES.values()), "Champion"]
BOSS_ROUNDS = 10
WINS_TO_PASS = 6


def starter_file() -> str:
    """For a folder that has the types beside it."""
    return BOSSES["starter"].source.replace("../types.js", "./types.js")
