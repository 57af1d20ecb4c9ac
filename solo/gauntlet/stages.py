"""Reads designs.py. This needs no Django."""

from dataclasses import dataclass
from itertools import count

from foundation.translation import gettext
from pets.moves import MOVES, Move
from solo.gauntlet.designs import DESIGNS
from solo.trials import Json, Trial

FIRST_CLEAR_PAYS = 4


@dataclass(frozen=True)
class Stage:
    slug: str
    """Results are stored under it, so it never changes."""
    number: int
    chapter: int
    english_title: str
    english_idea: str
    english_tip: str
    """In both texts, `{1}` is the name of the pet in slot 1, and so on."""
    suits: tuple[Move, ...]
    trial: Trial

    def get_absolute_url(self) -> str:
        return f"/gauntlet/{self.slug}"

    @property
    def title(self) -> str:
        return gettext(self.english_title)

    @property
    def idea(self) -> str:
        return gettext(self.english_idea)

    @property
    def tip(self) -> str:
        return gettext(self.english_tip)

    @property
    def face(self) -> str:
        """The id of the pet that stands for it, which is its first foe."""
        return next(member.pet for member in self.trial.cast if not member.ally)

    @property
    def is_boss(self) -> bool:
        return any(each.role.get("giant") for each in self.trial.cast)


@dataclass(frozen=True)
class Chapter:
    number: int
    english_title: str
    arena: str
    english_blurb: str
    stages: tuple[Stage, ...]

    @property
    def title(self) -> str:
        return gettext(self.english_title)

    @property
    def blurb(self) -> str:
        return gettext(self.english_blurb)


def read_chapters(designs: list[Json]) -> list[Chapter]:
    numbers = count(1)

    def stage(data: Json, chapter: int, arena: str) -> Stage:
        try:
            trial = Trial.from_json({"arena": arena} | data)
            suits = tuple(MOVES[name] for name in data["suits"])
            return Stage(
                data["slug"], next(numbers), chapter, data["title"], data["idea"], data["tip"], suits, trial
            )
        except (KeyError, TypeError, ValueError) as fault:
            raise ValueError(f"The stage {data.get('slug')} cannot be read: {fault!r}") from fault

    return [
        Chapter(
            number,
            data["title"],
            data["arena"],
            data["blurb"],
            tuple(stage(each, number, data["arena"]) for each in data["stages"]),
        )
        for number, data in enumerate(designs, start=1)
    ]


CHAPTERS = read_chapters(DESIGNS)
STAGES = {stage.slug: stage for chapter in CHAPTERS for stage in chapter.stages}
