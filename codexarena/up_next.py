"""What a signed-in player could do next, gathered from the apps that offer something."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from arena.views.room_list import listed_rooms
from foundation.errors import Refusal
from pets.models import Pet
from solo.casting import pets_for
from solo.daily.challenges import Today, today_for
from solo.gauntlet.progress import Progress, progress_of
from solo.gauntlet.stages import STAGES
from tournaments.models import Entry, Tournament


@dataclass(frozen=True)
class UpNext:
    progress: Progress
    stage_pet: Pet | None
    today: Today
    daily_pet: Pet | None
    room: dict[str, Any] | None
    tournament: Tournament | None
    is_newcomer: bool


def up_next_for(user: User, *, with_room: bool = True) -> UpNext:
    progress, today = progress_of(user), today_for(user)
    stage = progress.next_stage or list(STAGES.values())[-1]
    try:
        pets = pets_for([stage.face, today.challenge.lent])
    except Refusal:  # A new site has no pets yet.
        pets = {}
    return UpNext(
        progress=progress,
        stage_pet=pets.get(stage.face),
        today=today,
        daily_pet=pets.get(today.challenge.lent),
        room=_open_room() if with_room else None,
        tournament=_coming_tournament(user),
        is_newcomer=not (progress.stars or today.streak or user.wins),
    )


def _open_room() -> dict[str, Any] | None:
    """The newest with a free seat, or else the newest."""
    return min(listed_rooms(), key=lambda listed: listed["is_full"], default=None)


def _coming_tournament(user: User) -> Tournament | None:
    """A public one that the player is in, or else the next that takes entries."""
    entries = Entry.objects.still_in().filter(tournament=OuterRef("pk"), player__user=user)
    listed = Tournament.objects.listed().not_over().annotate(has_entered=Exists(entries))
    coming = listed.filter(Q(status=Tournament.Status.OPEN) | Q(has_entered=True))
    return coming.order_by("-has_entered", "starts_at").first()
