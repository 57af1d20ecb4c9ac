"""What an organiser can do with a tournament, its entrants, its matches and its league."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from accounts.models import User
from arena.rooms import settings
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from inbox.notices import notify
from tournaments import bracket, entering, leagues, starting
from tournaments.locking import changing_matches
from tournaments.models import FEWEST_ENTRANTS, Act, Entry, League, Match, Tournament

NEW_TOURNAMENTS = RateLimit("new tournaments", allowed=10, seconds=3600)
# A new time is mailed to every entrant.
EDITS = RateLimit("changes to this tournament", allowed=10, seconds=3600)
# "Now" still leaves time for people to enter. The organiser can start it sooner.
SOON = timedelta(minutes=5)
MOST_AT_ONCE = 10
MOST_REPEATS_OF_A_MATCH = 2
RESULT_IS_FINAL_AFTER = timedelta(minutes=10)


def create(organiser: User, *, weekly_in: str = "", **fields: Any) -> Tournament:
    """Takes fields of `Tournament`. With `weekly_in`, a time zone, it repeats every week."""
    chosen = settings.site_defaults() | fields.pop("settings", {})
    settings.check(chosen)
    _count_a_new_one(organiser)
    with transaction.atomic():
        tournament = Tournament(organiser=organiser, settings=chosen | settings.implied(chosen), **fields)
        leagues.repeat_weekly(tournament, weekly_in)
        tournament.save()
    return tournament


def _count_a_new_one(organiser: User) -> None:
    if organiser.organised_tournaments.not_over().count() >= MOST_AT_ONCE:
        raise Refusal(
            _("You already have %(count)s tournaments to come. Cancel one first.") % {"count": MOST_AT_ONCE},
            status=409,
        )
    NEW_TOURNAMENTS.spend(organiser.pk)


def run_again(tournament_id: str, user: User) -> Tournament:
    """Another night like it, soon, in the same league. If that league has ended, this night begins a new one."""
    with _as_organiser(tournament_id, user) as tournament:
        if not tournament.is_over:
            raise Refusal(_("This tournament is not over yet."), status=409)
        league, soon = leagues.league_of(tournament), timezone.now() + SOON
        if pressed_before := league.nights.not_over().filter(starts_at__lte=soon).first():
            return pressed_before
        _count_a_new_one(user)
        night = leagues.add_night(tournament, soon)
        if league.ended_at:
            night.league = League.objects.create(organiser=user)
            night.save()
        return night


def end_league(league: League, user: User) -> None:
    if league.organiser_id != user.pk:
        raise Refusal(_("Only the league’s organiser can end it."), status=403)
    leagues.end(league)


def edit(tournament_id: str, user: User, *, weekly_in: str | None = None, **fields: Any) -> None:
    """Takes what `create` does. Once it has started, only its name can change."""
    with _as_organiser(tournament_id, user) as tournament:
        if "settings" in fields:
            settings.check(fields["settings"])
            fields["settings"] |= settings.implied(fields["settings"])
        changed = {name: value for name, value in fields.items() if getattr(tournament, name) != value}
        zone = tournament.league.zone if tournament.league else ""
        # An extra night can be moved without moving the weekly ones.
        is_weekly_night = tournament.league and tournament.league.last_planned == tournament.starts_at
        repeats_otherwise = weekly_in is not None and (
            bool(weekly_in) != bool(zone) or bool(weekly_in and is_weekly_night and "starts_at" in changed)
        )
        if not changed and not repeats_otherwise:
            return
        if tournament.status != Tournament.Status.OPEN and (repeats_otherwise or set(changed) != {"name"}):
            raise Refusal(_("This tournament has started, so only its name can change."), status=409)
        has_visitors = tournament.entries.still_in().filter(player__user=None).exists()
        if has_visitors and changed.get("settings", {}).get("entry") == "accounts":
            raise Refusal(
                _("Visitors have entered, so it cannot become rated or for accounts only."), status=409
            )
        EDITS.spend(tournament.pk)
        for name, value in changed.items():
            setattr(tournament, name, value)
        if repeats_otherwise:
            leagues.repeat_weekly(tournament, weekly_in or "")
        tournament.revision += 1
        tournament.acts.create(kind=Act.Kind.EDITED)
        if "starts_at" in changed:
            entering.remember_visitors(tournament)
            tournament.tell_entrants(lambda: _new_start(tournament), by_mail=True)


def _new_start(tournament: Tournament) -> str:
    when = date_format(tournament.starts_at.astimezone(UTC), pgettext("Django date format", "l j F, H:i"))
    return _("“%(name)s” now starts on %(when)s UTC.") % {"name": tournament.name, "when": when}


def start_early(tournament_id: str, user: User) -> None:
    with _as_organiser(tournament_id, user) as tournament:
        if tournament.status != Tournament.Status.OPEN:
            raise Refusal(_("This tournament has already started."), status=409)
        if not starting.has_enough(tournament):
            raise Refusal(
                _("A tournament needs %(count)s entrants to start.") % {"count": FEWEST_ENTRANTS}, status=409
            )
        tournament.acts.create(kind=Act.Kind.STARTED)
        starting.start(tournament)


def remove(tournament_id: str, user: User, entry_id: int) -> None:
    """Somebody who is fighting finishes that round first."""
    with _as_organiser(tournament_id, user) as tournament:
        _require_not_over(tournament)
        if not tournament.entries.filter(pk=entry_id, gone="").update(gone=Entry.Gone.REMOVED):
            raise Refusal(_("That entrant is no longer in this tournament."), status=404)
        tournament.acts.create(kind=Act.Kind.REMOVED, entry_id=entry_id)
        removed = tournament.entries.filter(pk=entry_id).values_list("player", flat=True)
        notify(
            removed,
            lambda: _("The organiser removed you from “%(name)s”.") % {"name": tournament.name},
            tournament.get_absolute_url(),
            by_mail=tournament.status == Tournament.Status.OPEN,
        )
        bracket.advance(tournament)


def repeat(tournament_id: str, user: User, match_id: int) -> None:
    """Have a match fought again from nothing, and with it every later match that it fed."""
    with _as_organiser(tournament_id, user) as tournament:
        match = tournament.matches.filter(pk=match_id).exclude(status=Match.Status.WAITING).first()
        if match is None:
            raise Refusal(_("That match has not begun, so it cannot be fought again."), status=409)
        if tournament.is_swiss and tournament.matches.filter(phase__gt=match.phase).exists():
            raise Refusal(_("A later stage has been paired from that result, so it stands."), status=409)
        if not may_repeat_matches(tournament):
            raise Refusal(_("This tournament’s result is final."), status=409)
        if tournament.acts.filter(match=match).count() >= MOST_REPEATS_OF_A_MATCH:
            raise Refusal(
                _("A match can be fought again only %(count)s times.") % {"count": MOST_REPEATS_OF_A_MATCH},
                status=409,
            )
        tournament.acts.create(kind=Act.Kind.REPEATED, match=match)
        bracket.undo(tournament, match)
        bracket.advance(tournament)


def cancel(tournament_id: str, user: User) -> None:
    with _as_organiser(tournament_id, user) as tournament:
        _require_not_over(tournament)
        tournament.acts.create(kind=Act.Kind.CANCELLED)
        bracket.cancel(tournament, gettext_noop("That was the organiser’s decision."))


def may_repeat_matches(tournament: Tournament) -> bool:
    if tournament.status == Tournament.Status.FINISHED and tournament.ended_at:
        return timezone.now() - tournament.ended_at < RESULT_IS_FINAL_AFTER
    return tournament.status == Tournament.Status.RUNNING


@contextmanager
def _as_organiser(tournament_id: str, user: User) -> Iterator[Tournament]:
    with changing_matches(tournament_id) as tournament:
        if tournament.organiser_id != user.pk:
            raise Refusal(_("Only the tournament’s organiser can do that."), status=403)
        yield tournament


def _require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal(_("This tournament is over."), status=409)
