"""The boards beside the one of total points. Each filter is the condition of an index."""

from collections.abc import Iterable, Sequence

from accounts.models import User
from arena.scoring.boards import Board, Entry, accounts_with_pets
from pets.models import Pet
from rankings.models import PeriodScore, Rating, Season, SeasonPlace
from rankings.periods import Period

PODIUM = 3
MOST_ON_A_PODIUM = 12


def period_board(period: Period) -> Board:
    return Board(PeriodScore.objects.filter(period=period.key, is_listed=True, points__gt=0))


def rating_board() -> Board:
    return Board(Rating.objects.filter(is_listed=True, is_provisional=False), "number", "rounds")


def rank_by_rating(rating: Rating) -> int | None:
    return None if rating.is_provisional else rating_board().rank_of(rating.number)


def season_board(season: Season) -> Board:
    """Its archive, once it has closed."""
    if season.closed_at is None:
        return period_board(season.period)
    return _Archive(SeasonPlace.objects.filter(season=season, is_listed=True))


def podiums(seasons: Iterable[Season]) -> dict[Season, list[tuple[SeasonPlace, User, Pet | None]]]:
    """The best of each closed season who are still here, with everyone who is tied with them."""
    order = ("-points", "-wins", "user_id")
    rows = {season: list(season_board(season).rows.order_by(*order)[:MOST_ON_A_PODIUM]) for season in seasons}
    best = {
        season: [each for each in top if each.rank <= top[:PODIUM][-1].rank] for season, top in rows.items()
    }
    people = accounts_with_pets({place.user_id for places in best.values() for place in places})
    return {
        season: [(place, *people[place.user_id]) for place in places if place.user_id in people]
        for season, places in best.items()
    }


class _Archive(Board):
    """Its ranks are stored, so an account that leaves moves nobody up."""

    def ranks(self, entries: Sequence[Entry]) -> list[int]:
        places = self.rows.filter(user__in=[account for account, *_ in entries])
        stored = dict(places.values_list("user", "rank"))
        return [stored.get(account, 0) for account, *_ in entries]
