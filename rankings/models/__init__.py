from rankings.models.periods import PeriodScore, Season, SeasonPlace
from rankings.models.pet_records import PetRecord, PetTotal
from rankings.models.ratings import RatedResult, RatedRound, Rating, RatingLock

__all__ = [
    "PeriodScore",
    "PetRecord",
    "PetTotal",
    "RatedResult",
    "RatedRound",
    "Rating",
    "RatingLock",
    "Season",
    "SeasonPlace",
]
