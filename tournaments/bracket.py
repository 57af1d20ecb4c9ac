"""Moves a running tournament on, up to its podium. The caller holds the tournament's lock, and publishes afterwards."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from arena.models import Fighter, Round
from arena.rooms.reservations import Guests, reserve_room
from inbox.notices import notify
from tournaments import swiss
from tournaments.models import Act, Contender, Entry, Match, MatchRound, Tournament
from tournaments.tally import Tally, tally_of


def matches_of(tournament: Tournament) -> QuerySet[Match]:
    contenders = Contender.objects.select_related("entry")
    return tournament.matches.prefetch_related(Prefetch("contenders", contenders))


def advance(tournament: Tournament) -> None:
    """Do all that the results so far allow. Calling it again changes nothing."""
    if tournament.status != Tournament.Status.RUNNING:
        return
    matches = {match.pk: match for match in matches_of(tournament)}
    busy = _still_fighting(tournament)
    for match in matches.values():  # in the order of the phases, so a walkover carries on at once
        if match.status == Match.Status.WAITING and not _fill(match, matches):
            continue
        if match.status != Match.Status.DONE and not busy.intersection(each.pk for each in match.still_in()):
            if needs_no_fight(match):
                decide(match, tally_of(match))
            elif match.room_id is None:
                _open(tournament, match)
    if not all(match.status == Match.Status.DONE for match in matches.values()):
        return
    if tournament.is_swiss and swiss.add_stage(tournament, list(matches.values())):
        advance(tournament)
    else:
        award_places(tournament, list(matches.values()))
        tournament.status, tournament.ended_at = Tournament.Status.FINISHED, timezone.now()
        tournament.undone_result = None
        tournament.tell_entrants(lambda: _("“%(name)s” is over. See the podium.") % {"name": tournament.name})


def needs_no_fight(match: Match) -> bool:
    """Everyone who is left goes on. Even so, nobody becomes champion without ever having come."""
    left = match.still_in()
    return len(left) <= match.advancing and not (match.is_final and not all(each.has_come for each in left))


def decide(match: Match, tally: Tally) -> None:
    ranking = sorted((each for each in match.contenders.all() if each.entry), key=tally.order)
    left = match.still_in()
    for rank, contender in enumerate(ranking, 1):
        contender.rank, contender.goes_on = rank, rank <= match.advancing and contender.entry in left
    Contender.objects.bulk_update(ranking, ["rank", "goes_on"])
    match.status, match.room, match.done_at = Match.Status.DONE, None, timezone.now()
    match.save()


def undo(tournament: Tournament, match: Match) -> None:
    """Forget a match's result, and that of every later match that it fed."""
    if tournament.status == Tournament.Status.FINISHED:
        tournament.undone_result = _result_of(tournament)
    undone = {match.pk}
    for later in matches_of(tournament):
        if any(each.source_id in undone for each in later.contenders.all()):
            undone.add(later.pk)
    for each in tournament.matches.filter(pk__in=undone):
        each.status, each.room, each.was_cut_short = Match.Status.WAITING, None, False
        each.done_at = None
        # A restored result has lowered it, and no attempt's number may be used twice.
        each.attempt = 1 + max(each.attempt, *each.rounds.values_list("attempt", flat=True), 0)
        each.save()
    missed = Contender.objects.filter(match__in=undone, missed=True)
    tournament.entries.filter(pk__in=missed.values("entry")).update(is_away=False)
    Contender.objects.filter(match__in=undone).update(missed=False, wins=0, rank=None, goes_on=False)
    Contender.objects.filter(source__in=undone).update(entry=None)
    tournament.entries.update(place=None, has_trophy=False)
    tournament.status, tournament.ended_at = Tournament.Status.RUNNING, None
    tournament.attended_at = timezone.now()


def cancel(tournament: Tournament, reason: str) -> None:
    """Rounds that are being fought go on to their end, and count as any room's do.

    One that had a result before a match was to be fought again gets that result back.
    `reason` is in English, and is marked with `gettext_noop`.
    """
    if tournament.undone_result:
        _restore(tournament, tournament.undone_result)
        return
    tournament.revision += 1
    was_to_come = tournament.status == Tournament.Status.OPEN
    tournament.status, tournament.why_cancelled = Tournament.Status.CANCELLED, reason
    tournament.tell_entrants(
        lambda: (
            _("“%(name)s” was cancelled. %(reason)s")
            % {"name": tournament.name, "reason": tournament.why_cancelled_text}
        ),
        by_mail=was_to_come,
    )
    tournament.ended_at = timezone.now()
    tournament.matches.filter(status=Match.Status.OPEN).update(status=Match.Status.WAITING, room=None)


def _rows_of_the_result(tournament: Tournament) -> dict[str, tuple[QuerySet[Any], tuple[str, ...]]]:
    contenders = Contender.objects.filter(match__tournament=tournament)
    return {
        "matches": (tournament.matches.all(), ("status", "room", "attempt", "was_cut_short")),
        "contenders": (contenders, ("entry", "missed", "wins", "rank", "goes_on")),
        "entries": (tournament.entries.all(), ("place", "has_trophy")),
    }


def _result_of(tournament: Tournament) -> dict[str, Any]:
    return {
        name: list(rows.values("pk", *fields))
        for name, (rows, fields) in _rows_of_the_result(tournament).items()
    }


def _restore(tournament: Tournament, result: dict[str, Any]) -> None:
    tournament.matches.exclude(
        pk__in=[each["pk"] for each in result["matches"]]
    ).delete()  # a new Swiss stage
    Contender.objects.filter(match__tournament=tournament).update(entry=None)
    for name, (rows, _fields) in _rows_of_the_result(tournament).items():
        for values in result[name]:
            rows.filter(pk=values.pop("pk")).update(**values)
    tournament.status, tournament.ended_at = Tournament.Status.FINISHED, timezone.now()
    tournament.undone_result = None
    review_trophy(tournament, counts_repeats=False)
    tournament.tell_entrants(
        lambda: (
            _("“%(name)s” will not be fought again after all, so its first result stands.")
            % {"name": tournament.name}
        )
    )


def guests_of(match: Match) -> Guests:
    ids = [entry.pk for entry in match.still_in()]
    entries = Entry.objects.filter(pk__in=ids).select_related("player__user", "pet").order_by("seed")
    return {each.player: each.pet if each.borrows else None for each in entries if each.player}


def _still_fighting(tournament: Tournament) -> set[int]:
    """By entry. One may be finishing a round of a match that was undone."""
    rounds = MatchRound.objects.filter(match__tournament=tournament).exclude(round__status__in=Round.SETTLED)
    return {entry for entries in rounds.values_list("entries", flat=True) for entry in entries}


def _fill(match: Match, matches: dict[int, Match]) -> bool:
    """Bring in whoever has earned a place, and say whether the match now waits for no other."""
    is_complete = True
    for contender in match.contenders.all():
        if contender.source_id is None or contender.entry:
            continue
        source = matches[contender.source_id]
        is_complete &= source.status == Match.Status.DONE
        for earlier in source.contenders.all():
            if earlier.goes_on and earlier.rank == contender.source_rank:
                contender.entry = earlier.entry
                contender.save(update_fields=["entry"])
    return is_complete


def _open(tournament: Tournament, match: Match) -> None:
    page, guests = tournament.get_absolute_url(), guests_of(match)
    match.room = reserve_room(match.name, page, guests, tournament.settings, public=tournament.is_public)
    match.status, match.called_at = Match.Status.OPEN, timezone.now()
    match.save()
    notify(
        (each.pk for each in guests),
        lambda: (
            _("Your match in “%(name)s” is ready: %(match)s.")
            % {"name": tournament.name, "match": match.title}
        ),
        page,
    )


def award_places(tournament: Tournament, matches: Sequence[Match]) -> None:
    """Those who got equally far share a place. Without a champion, nobody has one."""
    reached = _swiss_ranks(tournament, matches) if tournament.is_swiss else _knockout_ranks(matches)
    reached = {entry: rank for entry, rank in reached.items() if _is_placed(entry)}
    for entry, how_far in reached.items():
        entry.place = 1 + sum(other < how_far for other in reached.values())
        entry.has_trophy = entry.place == 1 and not why_no_trophy(tournament, entry)
    Entry.objects.bulk_update(reached, ["place", "has_trophy"])


def _is_placed(entry: Entry) -> bool:
    return entry.has_come and entry.gone != Entry.Gone.REMOVED


def _knockout_ranks(matches: Sequence[Match]) -> dict[Entry, tuple[int, ...]]:
    if not any(each.goes_on for each in matches[-1].contenders.all()):
        return {}
    contenders = ((match, each) for match in matches for each in match.contenders.all())
    return {each.entry: (-match.phase, each.rank or 0) for match, each in contenders if each.entry}


def _swiss_ranks(tournament: Tournament, matches: Sequence[Match]) -> dict[Entry, tuple[int, ...]]:
    records = swiss.table(tournament.entries.exclude(seed=None), matches)
    if not any(each.wins and _is_placed(each.entry) for each in records):
        return {}
    return {each.entry: (rank,) for rank, each in enumerate(records)}


def review_trophy(tournament: Tournament, *, counts_repeats: bool = True) -> None:
    """For a result that was restored, or whose champion's entry has passed to an account."""
    for champion in tournament.entries.filter(has_trophy=True):
        if why_no_trophy(tournament, champion, counts_repeats=counts_repeats):
            tournament.entries.update(has_trophy=False)


def why_no_trophy(tournament: Tournament, champion: Entry, *, counts_repeats: bool = True) -> str:
    entries = dict(MatchRound.objects.filter(match__tournament=tournament).values_list("round", "entries"))
    winners = Fighter.objects.filter(round__in=entries, won=True).values_list(
        "round", "slot", "round__status"
    )
    wins = {status for round_id, slot, status in winners if entries[round_id][slot] == champion.pk}
    if not wins:
        return _("There is no trophy, because it takes a win in at least one round.")
    if wins != {Round.Status.JUDGED}:
        return _("There is no trophy, because a moderator voided one of the wins.")
    is_organiser = tournament.entries.filter(
        pk=champion.pk, player__user=tournament.organiser_id or 0
    ).exists()
    # Somebody who had already forfeited was out of the bracket, so removing them changed nothing.
    no_shows = Contender.objects.filter(match__tournament=tournament, missed=True).values("entry")
    changes = Q(kind=Act.Kind.REMOVED, entry__seed__isnull=False)
    changes &= Q(entry__has_come=True) if tournament.is_swiss else ~Q(entry__in=no_shows)
    if counts_repeats:
        changes |= Q(kind=Act.Kind.REPEATED)
    if is_organiser and tournament.acts.filter(changes).exists():
        return _("There is no trophy, because an organiser who changes the bracket cannot win one.")
    return ""
