"""Finding visitors' nicknames, replacing one wherever it is shown, and clearing an account's display name."""

from contextlib import suppress
from functools import partial

from django.db import transaction

from accounts.display_names import set_display_name
from accounts.models import User
from arena.models import Connection, Fighter, Player
from arena.rooms.locking import RoomClosed, refresh
from foundation.errors import Refusal
from moderation import audit, tasks
from moderation.models import AuditEntry
from moderation.suspensions import outranks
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
            raise Refusal(f"Nobody has the nickname “{old}”.", status=404)  # English
        audit.record(AuditEntry.Action.NICKNAME_REPLACED, moderator, old, reason, now=new)
    _refresh(rooms)


@transaction.atomic
def clear_display_name(user: User, moderator: User, *, reason: str) -> None:
    """The account goes by its handle until it chooses another."""
    reason = audit.checked_reason(reason, required=True)
    if not outranks(moderator, user):
        raise Refusal(f"{user.handle} is you or is staff, so a superuser must decide.", status=403)  # English
    if not user.display_name:
        raise Refusal(f"{user.handle} has no display name.", status=409)  # English
    entry = audit.record(
        AuditEntry.Action.DISPLAY_NAME_CLEARED, moderator, user, reason, was=user.display_name
    )
    set_display_name(user, "")
    tasks.queue_on_commit(tasks.email_decision, entry.pk)
    rooms = set(Connection.objects.filter(player__user=user).values_list("room", flat=True))
    transaction.on_commit(partial(_refresh, rooms))


def _refresh(rooms: set[int]) -> None:
    for room_id in rooms:
        with suppress(RoomClosed):
            refresh(room_id)
