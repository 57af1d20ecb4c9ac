"""A room's scores. They are counted from its judged rounds, so a voided round drops out by itself."""

from dataclasses import dataclass

from django.db.models import Count, Max, Q, QuerySet, Sum

from arena.models import Fighter, Room, Round


@dataclass(frozen=True)
class Score:
    """Of a player, or of the bot in a seat. Both are given by id."""

    player: int | None
    bot_seat: int | None
    rounds: int
    wins: int
    knockouts: int
    series_wins: int
    """Rounds won in the current or last series."""
    titles: int
    is_champion: bool
    """Of that series."""
    last_fight: int


def scores(room: Room) -> list[Score]:
    """Best first."""
    in_series = Q(round__series=room.series)
    rows = (
        judged_fighters(room)
        .exclude(player=None, bot_seat=None)
        .values_list("player", "bot_seat")
        .annotate(
            played=Count("pk"),
            wins=Count("pk", filter=Q(won=True)),
            knocked_out=Sum("knockouts"),
            series_wins=Count("pk", filter=in_series & Q(won=True)),
            titles=Count("pk", filter=Q(won_series=True)),
            champion=Count("pk", filter=in_series & Q(won_series=True)),
            last_fight=Max("pk"),
        )
        .order_by("-series_wins", "-titles", "-wins", "-knocked_out", "played", "player", "bot_seat")
    )
    return [
        Score(player, bot_seat, played, wins, knockouts, series_wins, titles, bool(champion), last_fight)
        for player, bot_seat, played, wins, knockouts, series_wins, titles, champion, last_fight in rows
    ]


def judged_fighters(room: Room) -> QuerySet[Fighter]:
    return Fighter.objects.filter(round__room=room, round__status=Round.Status.JUDGED)
