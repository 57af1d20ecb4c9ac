"""From a list of entrants to a bracket."""

import secrets
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from arena.rooms import settings
from rankings.ratings import ratings_of
from tournaments import bracket, plans, swiss
from tournaments.locking import locked_tournament
from tournaments.models import FEWEST_ENTRANTS, Contender, Entry, Match, Tournament
from tournaments.models.tournaments import TOO_FEW_ENTERED

WAITS_FOR_ENOUGH = timedelta(minutes=30)


def is_due(tournament: Tournament, now: datetime) -> bool:
    """With too few entrants it waits for more, though not for ever."""
    if tournament.status != Tournament.Status.OPEN or now < tournament.starts_at:
        return False
    return has_enough(tournament) or now - tournament.starts_at > WAITS_FOR_ENOUGH


def has_enough(tournament: Tournament) -> bool:
    return tournament.entries.still_in().count() >= FEWEST_ENTRANTS


def start_if_due(tournament_id: str) -> None:
    with locked_tournament(tournament_id) as tournament:
        if not is_due(tournament, timezone.now()):
            return
        if has_enough(tournament):
            start(tournament)
        else:
            bracket.cancel(tournament, TOO_FEW_ENTERED % {"count": FEWEST_ENTRANTS})
        tournament.publish()


def start(tournament: Tournament) -> None:
    """The caller holds its lock, has checked that there are enough entrants, and publishes it afterwards."""
    now = timezone.now()
    tournament.status = Tournament.Status.RUNNING
    tournament.starts_at = tournament.attended_at = tournament.resumed_at = tournament.swept_at = now
    entries = _seed(list(tournament.entries.still_in().select_related("player")))
    if tournament.is_swiss:
        tournament.stages = tournament.stages_asked or swiss.stages_for(len(entries))
    else:
        _lay_out_knockout(tournament, entries)
    tournament.revision += 1
    tournament.tell_entrants(
        lambda: _("“%(name)s” has started. Come now, or you forfeit your match.") % {"name": tournament.name},
        by_mail=True,
    )
    bracket.advance(tournament)


def _lay_out_knockout(tournament: Tournament, entries: list[Entry]) -> None:
    if tournament.format == Tournament.Format.DUELS:
        plan = plans.duels(len(entries))
    else:
        plan = plans.heats(len(entries), settings.values(tournament.any_room)["seats"])
    matches = Match.objects.bulk_create(
        Match(
            tournament=tournament,
            phase=each.phase,
            row=each.row,
            name=each.name,
            advancing=each.advancing,
            is_final=each is plan[-1],
        )
        for each in plan
    )
    Contender.objects.bulk_create(
        Contender(match=match, source=matches[source.match], source_rank=source.rank)
        if isinstance(source, plans.Result)
        else Contender(match=match, entry=entries[source - 1])
        for match, planned in zip(matches, plan, strict=True)
        for source in planned.sources
    )


def _seed(entries: list[Entry]) -> list[Entry]:
    """By rating, with the unrated last. Lots decide between equals."""
    accounts = {entry.pk: entry.player.user_id for entry in entries if entry.player and entry.player.user_id}
    ratings = ratings_of(accounts.values())
    for entry in entries:
        entry.rating = ratings.get(accounts.get(entry.pk, 0))
    secrets.SystemRandom().shuffle(entries)
    entries.sort(key=lambda entry: (entry.rating is None, -(entry.rating or 0)))
    for seed, entry in enumerate(entries, 1):
        entry.seed = seed
    Entry.objects.bulk_update(entries, ["rating", "seed"])
    return entries
