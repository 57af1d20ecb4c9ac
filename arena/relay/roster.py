"""The parts of the `room` message that list people: who is watching, the scoreboard and the seats' ratings."""

from collections.abc import Collection, Sequence

from django.db.models import OuterRef, Subquery

from arena.models import Connection, Fighter, Player, Room, Seat
from arena.rooms.scoreboard import scores
from arena.serializers import Json, describe_rating

SCORES_SHOWN = 30


def describe_roster(room: Room, seats: Sequence[Seat], connections: Collection[Connection]) -> Json:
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
    return {
        "watchers": [
            {
                "player": player_id,
                "name": players[player_id].name,
                "visitor": players[player_id].is_visitor,
                "turn": queue.index(player_id) + 1 if player_id in queue else None,
                "benched": player_id in benched,
            }
            for player_id in watching
        ],
        "scoreboard": [
            {
                "player": score.player,
                "name": players[score.player].name if score.player else _bot_name(bots[score.last_fight]),
                "rounds": score.rounds,
                "wins": score.wins,
                "knockouts": score.knockouts,
                "seriesWins": score.series_wins,
                "titles": score.titles,
                "champion": score.is_champion,
            }
            for score in board
        ],
    }


def seat_ratings(seats: Sequence[Seat]) -> dict[int | None, Json | None]:
    """By player: the rating that their latest rated round left them with."""
    rated = Fighter.objects.filter(user=OuterRef("user"), rating__isnull=False).order_by("-pk")
    seated = Player.objects.filter(pk__in=[seat.player_id for seat in seats])
    latest = seated.annotate(fight=Subquery(rated.values("pk")[:1])).values("fight")
    return {each.player_id: describe_rating(each) for each in Fighter.objects.filter(pk__in=latest)}


def _bot_name(bot: Fighter) -> str:
    return f"{bot.pet.name} (bot)" if bot.pet and bot.pet.is_playable else bot.name
