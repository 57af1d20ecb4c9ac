from tournaments.models.leagues import League
from tournaments.models.matches import Contender, Match, MatchRound
from tournaments.models.records import Act, NameReport
from tournaments.models.tournaments import FEWEST_ENTRANTS, MOST_ENTRANTS, Entry, Tournament

__all__ = [
    "FEWEST_ENTRANTS",
    "MOST_ENTRANTS",
    "Act",
    "Contender",
    "Entry",
    "League",
    "Match",
    "MatchRound",
    "NameReport",
    "Tournament",
]
