"""Which team each seat is on. Teams are numbered from 0, and a seat in a free-for-all has none."""

import secrets
from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from arena.models import Room, Seat
from arena.rooms import settings
from foundation.errors import Refusal


def team_count(room: Room) -> int:
    return int(settings.values(room)["teams"])


def smallest_team(room: Room) -> int | None:
    taken = list(room.seats.values_list("team", flat=True))
    return min(range(team_count(room)), key=taken.count, default=None)


def deal_teams(room: Room, *, shuffle: bool = False) -> None:
    """Spread the seats evenly over the teams. Those who are away come last, as they may not fight."""
    seats, count = list(room.seats.all()), team_count(room)
    if shuffle:
        secrets.SystemRandom().shuffle(seats)
    for turn, seat in enumerate(sorted(seats, key=lambda seat: seat.absent_since is not None)):
        seat.team = turn % count if count else None
    Seat.objects.bulk_update(seats, ["team"])


def require_two_teams(seats: Sequence[Seat]) -> None:
    teams = {seat.team for seat in seats}
    if len(teams) == 1 and None not in teams:
        raise Refusal(
            _("Everyone is on one team. A round needs two teams with somebody in them."), status=409
        )


def require_even_teams(seats: Sequence[Seat]) -> None:
    if len(set(Counter(seat.team for seat in seats).values())) > 1:
        raise Refusal(_("A rated round needs teams of the same size. Move somebody, or shuffle."), status=409)
