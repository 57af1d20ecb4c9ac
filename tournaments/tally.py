"""How a match stands. It is counted afresh from the match's rounds each time, so nothing can be counted twice."""

from collections import defaultdict
from dataclasses import dataclass, field

from arena.models import Fighter, Round
from tournaments.models import Contender, Match


@dataclass
class Score:
    wins: int = 0
    places: int = 0
    """Summed over the rounds, so lower is better."""
    damage: int = 0


@dataclass
class Tally:
    scores: defaultdict[int, Score] = field(default_factory=lambda: defaultdict(Score))
    """By entry."""
    undecided: int = 0
    """How many rounds were void or drawn."""

    def order(self, contender: Contender) -> tuple[int, ...]:
        """A key that sorts the best first, and last those who are no longer there."""
        entry = contender.entry
        assert entry is not None
        score = self.scores[entry.pk]
        return contender.missed or bool(entry.gone), -score.wins, score.places, -score.damage, entry.seed or 0


def tally_of(match: Match) -> Tally:
    tally = Tally()
    rounds = match.rounds.filter(attempt=match.attempt, round__status__in=Round.SETTLED)
    entries = dict(rounds.values_list("round", "entries"))
    decided = set()
    for fighter in Fighter.objects.filter(round__in=entries, round__status=Round.Status.JUDGED):
        score = tally.scores[entries[fighter.round_id][fighter.slot]]
        score.wins += fighter.won
        score.places += fighter.place or 0
        score.damage += fighter.damage
        if fighter.won:
            decided.add(fighter.round_id)
    tally.undecided = len(entries) - len(decided)
    return tally
