"""The parts of the `room` message that list people: who is watching, the scoreboard and the seats' ratings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _

from arena.models import Connection, Fighter, Player, Room, Seat
from arena.rooms.scoreboard import Score, scores
from arena.serializers import Json, describe_rating

SCORES_SHOWN = 30


@dataclass(frozen=True)
class Roster:
    """Read once, and described in each language that is wanted. The numbers are players' ids."""

    watching: list[int]
    queue: list[int]
    benched: set[int]
    board: list[Score]
    players: dict[int, Player]
    bots: dict[int, Fighter]
    """By `Score.last_fight`."""

    def describe(self) -> Json:
        return {
            "watchers": [
                {
                    "player": player_id,
                    "name": self.players[player_id].name,
                    "visitor": self.players[player_id].is_visitor,
                    "turn": self.queue.index(player_id) + 1 if player_id in self.queue else None,
                    "benched": player_id in self.benched,
                }
                for player_id in self.watching
            ],
            "scoreboard": [
                {
                    "player": score.player,
                    "name": self.players[score.player].name
                    if score.player
                    else _bot_name(self.bots[score.last_fight]),
                    "rounds": score.rounds,
                    "wins": score.wins,
                    "knockouts": score.knockouts,
                    "seriesWins": score.series_wins,
                    "titles": score.titles,
                    "champion": score.is_champion,
                }
                for score in self.board
            ],
        }


def describe_roster(room: Room, seats: Sequence[Seat], connections: Collection[Connection]) -> Json:
    return read_roster(room, seats, connections).describe()


def read_roster(room: Room, seats: Sequence[Seat], connections: Collection[Connection]) -> Roster:
    seated = {seat.player_id for seat in seats}
    queue = list(room.queue.values_list("player", flat=True))
    here = [each.player_id for each in sorted(connections, key=lambda each: each.opened_at) if each.player_id]
    watching = [player_id for player_id in dict.fromkeys(queue + here) if player_id not in seated]
    benched = set(room.benched.values_list("pk", flat=True)) if watching else set()
    board = scores(room)[:SCORES_SHOWN] if room.round_id else []
    players = Player.objects.select_related("user").in_bulk(
        [*watching, *(each.player for each in board if each.player)]
    )
    bots = Fighter.objects.select_related("pet").in_bulk(
        [each.last_fight for each in board if not each.player]
    )
    return Roster(watching, queue, benched, board, players, bots)


def seat_ratings(seats: Sequence[Seat]) -> dict[int | None, Json | None]:
    """By player: the rating that their latest rated round left them with."""
    rated = Fighter.objects.filter(user=OuterRef("user"), rating__isnull=False).order_by("-pk")
    seated = Player.objects.filter(pk__in=[seat.player_id for seat in seats])
    latest = seated.annotate(fight=Subquery(rated.values("pk")[:1])).values("fight")
    return {each.player_id: describe_rating(each) for each in Fighter.objects.filter(pk__in=latest)}


def _bot_name(bot: Fighter) -> str:
    return _("%(name)s (bot)") % {"name": bot.pet.name} if bot.pet and bot.pet.is_playable else bot.name
