"""How far a player has come. It is worked out from the runs, so a voided run counts for nothing."""

from collections import defaultdict
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from arena.models import Player
from solo.gauntlet.stages import STAGES, Stage
from solo.stars import STARS


@dataclass(frozen=True)
class Progress:
    stars: dict[str, int]
    """By slug, for the stages that are cleared: the bits of every star that any run has earned."""
    has_account: bool = True

    @property
    def star_count(self) -> int:
        return sum(bits.bit_count() for bits in self.stars.values())

    @property
    def most_stars(self) -> int:
        return STARS * len(STAGES)

    @property
    def next_stage(self) -> Stage | None:
        return next((stage for stage in STAGES.values() if stage.slug not in self.stars), None)

    def is_open(self, stage: Stage) -> bool:
        """Everyone has the whole first chapter to try, and a visitor no more."""
        return stage.chapter == 1 or (
            self.has_account and (stage.slug in self.stars or stage == self.next_stage)
        )


def progress_of(user: User | AnonymousUser, visitor: Player | None = None) -> Progress:
    owner = user if isinstance(user, User) else visitor
    stars: defaultdict[str, int] = defaultdict(int)
    if owner:
        for slug, bits in (
            owner.runs.filter(stage__in=STAGES, stars__gt=0).values_list("stage", "stars").distinct()
        ):
            stars[slug] |= bits
    return Progress(dict(stars), has_account=isinstance(user, User))


def next_stage(user: User) -> Stage | None:
    """The first stage that the account has not cleared, or None once it has cleared them all."""
    return progress_of(user).next_stage
