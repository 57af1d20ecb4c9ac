"""Rounds that count together, until somebody has won enough of them."""

from arena.models import Room, Round
from arena.rooms import settings
from arena.rooms.scoreboard import judged_fighters, scores


def wins_needed(room: Room) -> int:
    return int(settings.values(room)["series"])


def for_next_round(room: Room) -> int | None:
    """The series that a round launched now counts for. After a champion, that is a new one."""
    if wins_needed(room) == 1:
        return None
    if judged_fighters(room).filter(round__series=room.series, won_series=True).exists():
        restart(room)
    return room.series


def restart(room: Room) -> None:
    room.series += 1


def crown(room: Room, round_: Round) -> bool:
    """Mark the winners of a judged round who now have enough wins, and say whether there are any."""
    enough = [score for score in scores(room) if score.series_wins >= wins_needed(room)]
    holders = {(score.player, score.bot_seat) for score in enough}
    winners = round_.fighters.filter(won=True)
    champions = [each.pk for each in winners if (each.player_id, each.bot_seat_id) in holders]
    return winners.filter(pk__in=champions).update(won_series=True) > 0
