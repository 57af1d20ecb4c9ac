"""The kind of round that is fought in a room, a tournament's room included."""

from arena.engine import Outcome
from arena.kinds import Kind
from arena.models import Round
from arena.rooms import queue, series
from arena.scoring import points


class RoomRound(Kind):
    name = "room"
    plural = "Rounds in rooms"
    may_be_rated = True

    def settle(self, round_: Round, outcome: Outcome | None) -> None:
        """The referee holds the room's lock, and has the room refreshed afterwards, which fills the freed seats."""
        if outcome is None:
            return
        # Nobody loses their seat in the middle of a series.
        if (room := round_.room) and (round_.series is None or series.crown(room, round_)):
            queue.rotate(room, round_)
        points.pay_winners(round_)

    def overturn(self, round_: Round) -> None:
        points.take_back(round_)
