"""Everyone's place at the end, and the champion's trophy."""

from collections.abc import Sequence

from django.db.models import Q

from arena.models import Fighter, Round
from tournaments.models import Act, Entry, Match, MatchRound, Tournament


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
        entry.has_trophy = entry.place == 1 and _earned_it(tournament, entry)
    Entry.objects.bulk_update(reached, ["place", "has_trophy"])


def _earned_it(tournament: Tournament, champion: Entry) -> bool:
    """Not by other people's absence alone, by a win that a moderator voided, or by their own acts as organiser."""
    entries = dict(MatchRound.objects.filter(match__tournament=tournament).values_list("round", "entries"))
    winners = Fighter.objects.filter(round__in=entries, won=True).values_list(
        "round", "slot", "round__status"
    )
    wins = {status for round_id, slot, status in winners if entries[round_id][slot] == champion.pk}
    return wins == {Round.Status.JUDGED} and not _changed_the_bracket(tournament, champion)


def _changed_the_bracket(tournament: Tournament, champion: Entry) -> bool:
    is_organiser = tournament.entries.filter(
        pk=champion.pk, player__user=tournament.organiser_id or 0
    ).exists()
    changes = Q(kind=Act.Kind.REPEATED) | Q(kind=Act.Kind.REMOVED, entry__seed__isnull=False)
    return is_organiser and tournament.acts.filter(changes).exists()
