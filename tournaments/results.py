"""What a verdict does to its match. These writes commit with the verdict."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from arena.models import Round
from arena.rooms import series
from arena.signals import round_overturned, round_settled
from tournaments import bracket
from tournaments.locking import locked_tournament
from tournaments.models import Contender, Match, MatchRound, Tournament
from tournaments.tally import tally_of

# After this many void or drawn rounds have been fought again, one more ends the match as it stands.
MOST_UNDECIDED = 3


@receiver(round_settled)
def count_round(**signal: Any) -> None:
    if (counted := _match_round(signal["round"])) is None:
        return
    with locked_tournament(counted.match.tournament_id) as tournament:
        match = bracket.matches_of(tournament).get(pk=counted.match_id)
        if match.status == Match.Status.OPEN and match.attempt == counted.attempt:
            match.called_at = timezone.now()
            _recount(tournament, match)
        bracket.advance(tournament)
        tournament.publish()


@receiver(round_overturned)
def discount_round(**signal: Any) -> None:
    """A match that is done stays done, but a champion whose win was voided loses the trophy."""
    round_: Round = signal["round"]
    if (counted := _match_round(round_)) is None:
        return
    winners = [
        counted.entries[slot] for slot in round_.fighters.filter(won=True).values_list("slot", flat=True)
    ]
    with locked_tournament(counted.match.tournament_id) as tournament:
        match = bracket.matches_of(tournament).get(pk=counted.match_id)
        if match.status == Match.Status.OPEN:
            _recount(tournament, match)
            bracket.advance(tournament)
        tournament.entries.filter(pk__in=winners).update(has_trophy=False)
        tournament.publish()


def _match_round(round_: Round) -> MatchRound | None:
    return MatchRound.objects.filter(round=round_).select_related("match").first()


def _recount(tournament: Tournament, match: Match) -> None:
    tally, contenders = tally_of(match), list(match.contenders.all())
    for contender in contenders:
        contender.wins = tally.scores[contender.entry_id or 0].wins
    Contender.objects.bulk_update(contenders, ["wins"])
    needed = series.wins_needed(tournament.any_room)
    is_won = any(tally.scores[entry.pk].wins >= needed for entry in match.still_in())
    match.was_cut_short = not is_won and tally.undecided > MOST_UNDECIDED
    match.save()
    if is_won or match.was_cut_short:
        bracket.decide(match, tally)
