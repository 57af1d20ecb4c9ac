"""Finding visitors' nicknames, and replacing one wherever it is shown."""

from contextlib import suppress

from django.db import transaction

from accounts.models import User
from arena.models import Connection, Fighter, Player
from arena.rooms.locking import RoomClosed, refresh
from foundation.errors import Refusal
from moderation import audit
from moderation.models import AuditEntry
from tournaments.locking import locked_tournament
from tournaments.models import Entry

MOST_LISTED = 100


def latest(containing: str = "") -> list[str]:
    """Rounds and tournaments keep a nickname after its visitor has gone."""
    found = (
        rows.filter(nickname__icontains=containing)
        .exclude(nickname="")
        .order_by("-pk")
        .values_list("nickname", flat=True)[: 10 * MOST_LISTED]
        for rows in (Player.objects, Entry.objects, Fighter.objects)
    )
    return list(dict.fromkeys(name for names in found for name in names))[:MOST_LISTED]


def replace(old: str, new: str, moderator: User, *, reason: str = "") -> None:
    """For everyone who has used it, since what is wrong is the name."""
    reason = audit.checked_reason(reason)
    rooms = set(Connection.objects.filter(player__nickname=old).values_list("room", flat=True))
    with transaction.atomic():
        # Fighters before tournaments, which is the order of the referee's locks.
        changed = sum(
            rows.filter(nickname=old).update(nickname=new) for rows in (Player.objects, Fighter.objects)
        )
        for tournament_id in sorted(
            set(Entry.objects.filter(nickname=old).values_list("tournament", flat=True))
        ):
            with locked_tournament(tournament_id) as tournament:
                changed += tournament.entries.filter(nickname=old).update(nickname=new)
                tournament.publish()
        if not changed:
            raise Refusal(f"Nobody has the nickname “{old}”.", status=404)
        audit.record(AuditEntry.Action.NICKNAME_REPLACED, moderator, old, reason, now=new)
    for room_id in rooms:
        with suppress(RoomClosed):
            refresh(room_id)
