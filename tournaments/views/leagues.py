"""A league's page, and the buttons that add a night to it and end it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.auth.sign_ins import SignedInRequest
from foundation.errors import Refusal
from tournaments import leagues, organising
from tournaments.models import League, Tournament
from tournaments.views.pages import known_player, with_champions


@require_safe
def league(request: HttpRequest, league_id: str) -> HttpResponse:
    found = get_object_or_404(League, pk=league_id)
    nights = list(with_champions(found.nights.visible().with_entrant_counts()).order_by("-starts_at"))
    if not nights:
        raise Refusal(_("A moderator hid this league’s nights."), status=404)
    context = {
        "league": found,
        "name": nights[0].name,
        # The page of a listed night leads here, and must not give away the others' links.
        "nights": [each for each in nights if each.is_public] or nights,
        "table": leagues.table_of(found),
        "points": leagues.POINTS_BY_PLACE,
        "for_coming": leagues.POINTS_FOR_COMING,
        "you": known_player(request),
    }
    return render(request, "tournaments/league.html", context)


@require_POST
@login_required
def end(request: SignedInRequest, league_id: str) -> HttpResponse:
    found = get_object_or_404(League, pk=league_id)
    organising.end_league(found, request.user)
    return redirect(found)


@require_POST
@login_required
def run_again(request: SignedInRequest, tournament_id: str) -> HttpResponse:
    return redirect(organising.run_again(Tournament.objects.find(tournament_id).pk, request.user))
