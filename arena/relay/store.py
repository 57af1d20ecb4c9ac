"""The relay's dealings with the database. These run in threads, away from the frames."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from arena.models import LogBatch, Room
from arena.relay.room_state import RoomState, read_room_state
from arena.rooms import presence
from arena.rooms.locking import RoomClosed, locked_room, refresh
from arena.rounds import hosting

Result = TypeVar("Result")

SILENCE = timedelta(seconds=5)


def change(
    room_id: int, action: Callable[[Room], Result], process: str, language: str | None = None
) -> tuple[Result, RoomState]:
    """Only the action runs in the `language` of whoever asked, for its refusals. What follows is for everyone."""
    # A queue of changes holds up the heartbeat. A process that then looked late would put off every room's
    # deadlines, and so make more work for itself.
    presence.report_in(process)
    with transaction.atomic():
        with locked_room(room_id) as room, translation.override(language or settings.LANGUAGE_CODE):
            result = action(room)
        return result, read_room_state(room)


def admit(
    room_id: int, arrival: presence.Arrival, process: str, language: str | None = None
) -> tuple[str, RoomState]:
    # A process with no sockets does not report in, and may have been forgotten since.
    presence.report_in(process)
    # After a restart, the room must learn of the outage before it learns who came back first.
    presence.forget_silent_processes(SILENCE)
    return change(room_id, lambda room: presence.arrive(room, arrival, process), process, language)


def close_epoch(room: Room, handover: hosting.Handover) -> None:
    if room.round:
        hosting.close(room.round, handover)


def beat(process: str, batches: list[LogBatch]) -> None:
    with transaction.atomic():
        presence.report_in(process)
        LogBatch.objects.bulk_create(batches)
    presence.forget_silent_processes(SILENCE)


def news(versions: dict[int, int], process: str) -> dict[int, RoomState | None]:
    """The rooms that are past the given versions, after doing what is due in them. A closed room gives None."""
    found: dict[int, RoomState | None] = dict.fromkeys(versions)
    now = timezone.now()
    for room_id, version, due_at in Room.objects.filter(pk__in=versions).values_list(
        "pk", "version", "due_at"
    ):
        if due_at and due_at <= now:
            presence.report_in(process)
            with suppress(RoomClosed):
                refresh(room_id)
        elif version == versions[room_id]:
            del found[room_id]
            continue
        with transaction.atomic():
            if room := Room.objects.select_for_update().filter(pk=room_id).first():
                found[room_id] = read_room_state(room)
    return found
