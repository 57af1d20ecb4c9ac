"""Everyone's place at the end, and the champion's trophy."""

from collections.abc import Sequence

from arena.models import Fighter, Round
from tournaments.models import Entry, Match, MatchRound, Tournament


def award_places(tournament: Tournament, matches: Sequence[Match]) -> None:
    """Those who got equally far share a place. Without a champion, nobody has one."""
    if not any(each.goes_on for each in matches[-1].contenders.all()):
        return
    reached: dict[Entry, tuple[int, int]] = {}
    for match in matches:
        for contender in match.contenders.all():
            if contender.entry and contender.entry.has_come and contender.entry.gone != Entry.Gone.REMOVED:
                reached[contender.entry] = -match.stage, contender.rank or 0
    for entry, how_far in reached.items():
        entry.place = 1 + sum(other < how_far for other in reached.values())
        entry.has_trophy = entry.place == 1 and _won_a_round(tournament, entry)
    Entry.objects.bulk_update(reached, ["place", "has_trophy"])


def _won_a_round(tournament: Tournament, entry: Entry) -> bool:
    """A title that came only from other people's absence earns no trophy."""
    rounds = MatchRound.objects.filter(match__tournament=tournament, round__status=Round.Status.JUDGED)
    entries = dict(rounds.values_list("round", "entries"))
    winners = Fighter.objects.filter(round__in=entries, won=True).values_list("round", "slot")
    return any(entries[round_id][slot] == entry.pk for round_id, slot in winners)
