"""What goes with a tournament's link: its calendar file, its QR code and its preview."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.engine import MAX_FIGHTERS
from arena.views.previews import from_the_middle, qr_code_response
from community import passes
from community.models import site_settings
from foundation.ordinals import place
from pets.format.lettering import drawable
from pets.format.lineup import Figure, Lineup
from pets.lineups import lineup_response, name_in_title, sheet_of
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import REMINDER
from tournaments.overview import Overview

PREVIEWS_KEPT = timedelta(days=30)
EVENT_LASTS = timedelta(minutes=45)


@require_safe
@never_cache
def calendar_file(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = Tournament.objects.find(tournament_id)
    link = _link_to(request, tournament)
    is_cancelled = tournament.status == Tournament.Status.CANCELLED
    description = _("A tournament on %(site)s. Have its page open at the start: %(link)s")
    from icalendar import Alarm, Calendar, Event

    event, alarm, calendar = (
        Event(),
        Alarm(),
        Calendar(prodid="-//Codex Arena//Tournaments//EN", version="2.0"),
    )
    for name, value in {
        "uid": f"{tournament.pk}@{request.get_host()}",
        "sequence": tournament.revision,
        "dtstamp": timezone.now(),
        "dtstart": tournament.starts_at,
        "dtend": tournament.starts_at + EVENT_LASTS,
        "summary": tournament.name,
        "description": description % {"site": site_settings().name, "link": link},
        "url": link,
        "status": "CANCELLED" if is_cancelled else "CONFIRMED",
    }.items():
        event.add(name, value)
    for name, value in {"action": "DISPLAY", "description": tournament.name, "trigger": -REMINDER}.items():
        alarm.add(name, value)
    event.add_component(alarm)
    calendar.add_component(event)
    headers = {"Content-Disposition": f'attachment; filename="tournament-{tournament.pk}.ics"'}
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)


@require_safe
@never_cache
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return qr_code_response(_link_to(request, Tournament.objects.find(tournament_id)))


def _link_to(request: HttpRequest, tournament: Tournament) -> str:
    return passes.link_to_share(request, tournament.get_absolute_url(), tournament.pass_subject)


@require_safe
def preview(request: HttpRequest, tournament_id: str) -> HttpResponse:
    lineup = lineup_of(Overview(Tournament.objects.find(tournament_id)))
    return lineup_response(request, f"tournament-{tournament_id}", lineup, keep=PREVIEWS_KEPT)


def lineup_of(overview: Overview) -> Lineup:
    """The podium, or until there is one the first few entrants, so that later ones do not have it redrawn."""
    tournament = overview.tournament
    name = drawable(tournament.name) or _("A tournament")
    if champion := overview.champion:
        title = _("%(name)s is the champion") % {
            "name": name_in_title(champion.name, _("The last pet standing"))
        }
        figures = from_the_middle([_on_the_podium(entry) for entry in overview.podium[:MAX_FIGHTERS]])
        count = len(overview.entries)
        entrants = ngettext("%(count)s entrant", "%(count)s entrants", count) % {"count": count}
        return Lineup(title, f"{name} · {entrants}", figures)
    first = sorted(overview.entries, key=lambda entry: entry.pk)[:4]
    figures = [Figure(sheet_of(entry.pet), entry.name) for entry in first]
    if tournament.status == Tournament.Status.OPEN:
        figures.append(Figure(None, pgettext("the reader", "You")))
    return Lineup(name, f"{tournament.format_title} · {tournament.get_status_display()}", figures)


def _on_the_podium(entry: Entry) -> Figure:
    sheet, won = sheet_of(entry.pet), entry.place == 1
    return Figure(
        sheet,
        entry.name,
        entry.pet.name if entry.pet and sheet else "",
        badge=place(entry.place) if entry.place else "",
        pose="waving" if won else "idle",
        featured=won,
        rise=1 if entry.place == 3 else 2,
    )
