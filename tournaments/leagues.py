"""Tournaments that repeat, the reminders of each night, and the table that the nights add up to."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from arena.models import Player
from arena.rooms import visitors
from community.models import site_settings
from foundation.errors import Refusal
from inbox.notices import notify
from tournaments import bracket
from tournaments.locking import changing_matches, locked_tournament
from tournaments.models import Entry, League, Tournament
from tournaments.models.tournaments import REMINDER

COPIED_FIELDS = (
    "name",
    "organiser_id",
    "is_public",
    "format",
    "stages_asked",
    "settings",
    "wait",
    "league_id",
)
POINTS_BY_PLACE = {1: 10, 2: 7, 3: 5, 4: 4, 5: 2, 6: 2, 7: 2, 8: 2}
POINTS_FOR_COMING = 1
STOPS_AFTER_CANCELLED_NIGHTS = 3


def league_of(tournament: Tournament) -> League:
    """It is made when it is first needed. The caller holds the tournament's lock, and saves it."""
    if tournament.league is None:
        tournament.league = League.objects.create(organiser_id=tournament.organiser_id)
    return tournament.league


def repeat_weekly(tournament: Tournament, zone: str) -> None:
    """At this night's local time in `zone`, or no longer if that is empty. As `league_of`."""
    if zone or tournament.league:
        league, start = league_of(tournament), tournament.starts_at if zone else None
        league.zone, league.weekly_since, league.last_planned = zone, start, start
        league.save(update_fields=["zone", "weekly_since", "last_planned"])


def add_night(earlier: Tournament, starts_at: datetime) -> Tournament:
    fields = {name: getattr(earlier, name) for name in COPIED_FIELDS}
    night = Tournament.objects.create(starts_at=starts_at, **fields)
    visitors.remember_until(
        Player.objects.filter(pk__in=_regulars(night)), starts_at + visitors.REMEMBERED_FOR
    )
    return night


def without_a_next_night() -> QuerySet[League]:
    weekly = League.objects.filter(weekly_since__isnull=False, ended_at=None)
    return weekly.exclude(nights__in=Tournament.objects.not_over())


@transaction.atomic
def plan_next_night(league_id: str) -> None:
    league = League.objects.select_for_update(no_key=True).get(pk=league_id)
    if not without_a_next_night().filter(pk=league_id).exists():
        return
    latest = list(league.nights.order_by("-starts_at")[:STOPS_AFTER_CANCELLED_NIGHTS])
    is_forgotten = (
        sum(each.status == Tournament.Status.CANCELLED for each in latest) == STOPS_AFTER_CANCELLED_NIGHTS
    )
    if is_forgotten or latest[0].is_hidden or not (league.organiser and league.organiser.is_active):
        league.zone, league.weekly_since = "", None
    else:
        league.last_planned = league.next_start(timezone.now())
        night = add_night(latest[0], league.last_planned)
        notify(
            _regulars(night),
            lambda: _("The next “%(name)s” is open for entries.") % {"name": night.name},
            night.get_absolute_url(),
        )
    league.save()


def end(league: League) -> None:
    """Its leader becomes its champion, and the nights that have not started are cancelled."""
    if league.nights.filter(status=Tournament.Status.RUNNING).exists():
        raise Refusal(_("A night is under way. End the league once that is over."), status=409)
    League.objects.filter(pk=league.pk, ended_at=None).update(
        ended_at=timezone.now(), zone="", weekly_since=None
    )
    for night_id in league.nights.not_over().values_list("pk", flat=True):
        with changing_matches(night_id) as night:
            if night.status == Tournament.Status.OPEN:
                bracket.cancel(night, gettext_noop("Its league has ended."))


def needing_reminders() -> QuerySet[Tournament]:
    soon = Tournament.objects.visible().filter(
        status=Tournament.Status.OPEN, starts_at__lte=timezone.now() + REMINDER
    )
    return soon.filter(Q(reminded_of=None) | ~Q(reminded_of=F("starts_at")))


def remind(tournament_id: str) -> None:
    """A league's last entrants are reminded too, whether or not they have entered again."""
    with locked_tournament(tournament_id) as tournament:
        if not needing_reminders().filter(pk=tournament_id).exists():
            return
        tournament.reminded_of = tournament.starts_at
        tournament.save(update_fields=["reminded_of"])
        tournament.tell_entrants(
            lambda: _("“%(name)s” starts in a few minutes. Have its page open.") % {"name": tournament.name}
        )
        missing = _regulars(tournament) - set(tournament.entries.values_list("player", flat=True))
        notify(
            missing,
            lambda: _("“%(name)s” starts in a few minutes. Enter now.") % {"name": tournament.name},
            tournament.get_absolute_url(),
        )


def _regulars(night: Tournament) -> set[Any]:
    """The players of the league's last finished night."""
    finished = Tournament.objects.filter(league=night.league_id or "", status=Tournament.Status.FINISHED)
    last = finished.order_by("-ended_at").first()
    entries = Entry.objects.still_in().filter(tournament=last)
    if site_settings().members_only:  # A guest's link was for one night.
        entries = entries.exclude(player__user=None)
    return set(entries.values_list("player", flat=True))


@dataclass
class Score:
    entry: Entry
    """Their latest."""
    points: int = 0
    nights: int = 0
    titles: int = 0


def table_of(league: League) -> list[Score]:
    """Best first. Ties go to more nights won, then to whoever played last, and then to their place that night."""
    placed = Entry.objects.filter(tournament__in=league.nights.visible(), place__isnull=False)
    scores: dict[object, Score] = {}
    for entry in placed.select_related("player__user", "pet").order_by(
        "-tournament__ended_at", "place", "seed"
    ):
        score = scores.setdefault(entry.player_id or ("gone", entry.pk), Score(entry))
        score.points += POINTS_BY_PLACE.get(entry.place or 0, POINTS_FOR_COMING)
        score.nights, score.titles = score.nights + 1, score.titles + (entry.place == 1)
    return sorted(scores.values(), key=lambda score: (-score.points, -score.titles))
