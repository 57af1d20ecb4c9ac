"""Checks a tournament's stored results against its rounds. It runs in the site's shell."""

from collections import Counter
from datetime import datetime
from itertools import combinations
from math import ceil
from typing import Any

from django.db.models import Count, Sum

from accounts.models import User
from arena.models import Fighter, Round
from arena.rooms import series
from rankings.models import Rating
from rankings.ratings.rebuilding import rebuild_all
from tournaments.models import Contender, Match, MatchRound, Tournament


def audit(tournament_id: str) -> dict[str, Any]:
    """The site must have no other rounds."""
    tournament = Tournament.objects.get(pk=tournament_id)
    matches = list(tournament.matches.prefetch_related("contenders", "rounds__round__fighters"))
    idle = sorted(_idle_seconds(tournament, matches))
    return {
        "finished": tournament.status == Tournament.Status.FINISHED,
        "champions": tournament.entries.filter(place=1).count(),
        "doubled": _doubled_results(tournament, matches) + _doubled_points() + _doubled_ratings(),
        "idle_p95_s": round(idle[ceil(0.95 * len(idle)) - 1], 1),
        "idle_median_s": round(idle[len(idle) // 2], 1),
        "idle_worst_s": round(idle[-1], 1),
        "matches_fought": len(idle),
        **(_swiss_figures(tournament, matches) if tournament.is_swiss else {}),
        "no_shows": Contender.objects.filter(missed=True).count(),
        "rounds": dict(Counter(Round.objects.values_list("status", flat=True))),
    }


def _swiss_figures(tournament: Tournament, matches: list[Match]) -> dict[str, int]:
    """`sat_out` counts the stages in which somebody who missed nothing had no rival. The last seed came late."""
    groups = [[each.entry_id for each in match.contenders.all()] for match in matches]
    meetings = Counter(frozenset(pair) for group in groups for pair in combinations(group, 2))
    paired = Counter(entry for group in groups if len(group) > 1 for entry in group)
    stages, stayed = tournament.stages or 0, tournament.entries.filter(is_away=False)
    return {
        "stages": stages,
        "rematches": sum(count - 1 for count in meetings.values()),
        "sat_out": sum(stages - paired[entry.pk] for entry in stayed) - 1,
    }


def _doubled_results(tournament: Tournament, matches: list[Match]) -> int:
    """Wins that no round accounts for or that came after the match was won, and entrants twice in one phase."""
    needed, faults = series.wins_needed(tournament.any_room), 0
    for match in matches:
        won = Counter(
            each.entries[fighter.slot]
            for each in match.rounds.all()
            for fighter in each.round.fighters.all()
            if fighter.won
        )
        faults += sum(
            each.wins != won[each.entry_id] or each.wins > needed for each in match.contenders.all()
        )
        faults += sum(count >= needed for count in won.values()) > 1
    places = Counter(
        (m.phase, each.entry_id) for m in matches for each in m.contenders.all() if each.entry_id
    )
    strays = Round.objects.count() - MatchRound.objects.count()
    return faults + strays + sum(count > 1 for count in places.values())


def _doubled_points() -> int:
    wins = Fighter.objects.filter(won=True).values_list("user").annotate(Sum("points"), Count("pk"))
    earned = {user: (points, count) for user, points, count in wins.order_by()}
    return sum((user.points, user.wins) != earned.get(user.pk, (0, 0)) for user in User.objects.all())


def _doubled_ratings() -> int:
    """Ratings that count more or fewer rounds than were fought, or that a rebuild changes."""
    fought = Counter(Fighter.objects.filter(round__status=Round.Status.JUDGED).values_list("user", flat=True))
    counted = Counter(dict(Rating.objects.values_list("user", "rounds")))
    before = set(Rating.objects.values_list("user", "number"))
    rebuild_all()
    changed = before - set(Rating.objects.values_list("user", "number"))
    return len(fought - counted) + len(counted - fought) + len(changed)


def _idle_seconds(tournament: Tournament, matches: list[Match]) -> list[float]:
    """For each match that was fought: from the end of the last match that it waited for, to its first countdown."""
    ends = {match.pk: _end_of(match) for match in matches}
    idle = []
    for match in matches:
        if rounds := list(match.rounds.all()):
            sources = [ends[each.source_id] for each in match.contenders.all() if each.source_id]
            if tournament.is_swiss:
                sources = [ends[each.pk] for each in matches if each.phase < match.phase]
            free_at = max(filter(None, sources), default=tournament.starts_at)
            idle.append((rounds[0].round.started_at - free_at).total_seconds())
    return idle


def _end_of(match: Match) -> datetime | None:
    """The end of its deciding round, so that the referee's time counts as idle."""
    rounds = list(match.rounds.all())
    was_decided_by_a_round = rounds and any(each.wins and each.goes_on for each in match.contenders.all())
    return rounds[-1].round.ended_at if was_decided_by_a_round else match.done_at
