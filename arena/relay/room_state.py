"""What a web process needs to know about a room, read from the database in one go."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from django.db.models import prefetch_related_objects
from django.utils import timezone, translation
from django.utils.translation import get_language

from arena.models import Connection, Player, Room, Round
from arena.relay.roster import read_roster, seat_ratings
from arena.rooms import settings
from arena.serializers import Json, describe_round, describe_seat, with_cast
from foundation.match_names import match_title

INVITING_TAKES = timedelta(minutes=10)


@dataclass(frozen=True)
class RoomState:
    version: int
    message: Json
    """In the `language` that was current when it was read."""
    language: str
    worded: Callable[[], Json]
    """The parts of it that can hold words, in the current language. This asks the database nothing."""
    connections: dict[str, Connection]
    removed: set[int]
    seat_numbers: dict[int, int]
    """By player."""
    round: Round | None
    slots: dict[int, int]
    """By player, in that round."""
    forfeited: set[int]
    """Slots in that round."""
    present: dict[int, Connection]
    """By slot, for the people who are connected and have not forfeited."""
    host_must_yield: bool
    code: str
    _encoded: dict[str, str] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def running(self) -> Round | None:
        return self.round if self.round and self.round.status == Round.Status.RUNNING else None

    def text_for(self, language: str, you: Json) -> str:
        """One socket's `room` message. All but its `you` is encoded once for each language."""
        if language not in self._encoded:
            with translation.override(language):
                message = self.message if language == self.language else self.message | self.worded()
            self._encoded[language] = json.dumps(message).removesuffix("}")
        return f'{self._encoded[language]}, "you": {json.dumps(you)}}}'


def read_room_state(room: Room) -> RoomState:
    """Call it while the room is locked, so that its parts agree."""
    seats = list(room.seats.with_pets())
    owner, stats = room.acting_owner(seats), settings.set_stats(room)
    ratings = seat_ratings(seats) if settings.is_rated(room) else {}
    connections = room.connections.in_bulk()
    seat_numbers = {seat.player_id: seat.number for seat in seats if seat.player_id}
    if room.round:
        prefetch_related_objects([room.round], with_cast())
    fighters = list(room.round.fighters.all()) if room.round else []
    by_player = {each.player_id: each for each in connections.values()}
    still_in = [each for each in fighters if each.player_id and not each.forfeited_at]
    present = {each.slot: by_player[each.player_id] for each in still_in if each.player_id in by_player}
    away = [each.slot for each in still_in if each.slot not in present]
    removed = list(room.removed.select_related("user"))
    roster = read_roster(room, seats, connections.values())
    inviting = _owner_who_is_inviting(room, by_player)

    def worded() -> Json:
        return {
            "seats": [
                describe_seat(seat, is_owner=not seat.bot and seat.player_id == owner, set_stats=stats)
                | {"rating": ratings.get(seat.player_id)}
                for seat in seats
            ],
            "ownerAway": inviting.name if inviting else None,
            "removed": [{"player": each.pk, "name": each.name} for each in removed],
            **roster.describe(),
            "round": describe_round(room.round) if room.round else None,
            "reserved": _describe_reservation(room) if room.reserved_by else None,
        }

    return RoomState(
        version=room.version,
        code=room.code,
        message={
            "type": "room",
            "settings": settings.values(room),
            "fixedSettings": list(settings.implied(settings.values(room))),
            "owner": owner,
            "watching": sum(each.player_id not in seat_numbers for each in connections.values()),
            "away": away if room.is_playing else [],
            "afterOutage": room.waits_until is not None,
            **worded(),
        },
        language=get_language() or "",
        worded=worded,
        connections=connections,
        removed={each.pk for each in removed},
        seat_numbers=seat_numbers,
        round=room.round,
        slots={each.player_id: each.slot for each in fighters if each.player_id},
        forfeited={each.slot for each in fighters if each.forfeited_at},
        present=present,
        host_must_yield=room.waits_until is not None,
    )


def _owner_who_is_inviting(room: Room, here: Collection[int | None]) -> Player | None:
    """On a phone, sending the link of a new room means leaving it for another app."""
    is_new = room.round_id is None and timezone.now() - room.created_at < INVITING_TAKES
    return room.owner if is_new and room.owner_id not in here else None


def _describe_reservation(room: Room) -> Json:
    """It gives seconds and not a time, because a player's clock may be wrong."""
    left = max(0, (room.starts_at - timezone.now()).total_seconds()) if room.starts_at else None
    return {"title": match_title(room.reserved_for), "page": room.reserved_by, "startsIn": left}
