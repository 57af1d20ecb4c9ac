"""The list of tournaments, the form that makes one, and a tournament's live page."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from arena.models import Player
from arena.rooms import nicknames, settings, visitors
from arena.views.picker import picker
from foundation.errors import Refusal
from tournaments import entering, organising
from tournaments.forms import TournamentForm
from tournaments.live.news import render_bracket, render_parts
from tournaments.models import Entry, Tournament
from tournaments.overview import Overview
from tournaments.standing import standing_of

MOST_LISTED = 50
PAST_A_PAGE = 12


@require_safe
@never_cache
def tournament_list(request: HttpRequest) -> HttpResponse:
    theirs = Q(pk__in=Entry.objects.filter(player=known_player(request) or 0).values("tournament"))
    if request.user.is_authenticated:
        theirs |= Q(organiser=request.user)
    champions = Entry.objects.filter(place=1).select_related("player__user", "pet")
    shown = Tournament.objects.visible().with_entrant_counts().select_related("organiser")
    coming = shown.not_over().order_by("starts_at")
    past = shown.filter(theirs | Q(is_public=True), status=Tournament.Status.FINISHED).order_by("-ended_at")
    past = past.prefetch_related(Prefetch("entries", champions, to_attr="champions"))
    context = {
        "own": coming.filter(theirs)[:MOST_LISTED],
        "coming": coming.filter(is_public=True).exclude(theirs)[:MOST_LISTED],
        "page": Paginator(past, PAST_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def create(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = TournamentForm(request.POST if request.method == "POST" else None)
    status = 400 if form.errors else 200
    if form.is_valid():
        said = form.cleaned_data
        try:
            return redirect(
                organising.create(
                    request.user,
                    said["name"],
                    played_as=said["format"],
                    public=said["visibility"] == "public",
                    starts_at=said["starts_at"],
                    wait=said["wait"],
                    room_settings=said["room_settings"],
                )
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    return render(request, "tournaments/create.html", {"form": form}, status=status)


@require_safe
@never_cache
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return render_page(request, Tournament.objects.find(tournament_id))


@require_safe
@never_cache
def watch(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Leads to the best fight to watch just now."""
    overview = Overview(Tournament.objects.find(tournament_id))
    return redirect(overview.live[0].watch_url if overview.live else overview.tournament)


def known_player(request: HttpRequest) -> Player | None:
    """Unlike `player_of`, it never writes."""
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).first()
    return visitors.visitor_of(request.session)


def render_page(
    request: HttpRequest, tournament: Tournament, status: int = 200, **more: object
) -> HttpResponse:
    overview, player = Overview(tournament), known_player(request)
    parts, values = render_parts(overview), settings.values(tournament.any_room)
    entry = overview.entries_by_player.get(player.pk) if player else None
    context = {
        "tournament": tournament,
        "overview": overview,
        "parts": parts,
        "bracket": render_bracket(overview, parts),
        "standing": standing_of(overview, player.pk if player else None),
        "entry": entry,
        "invite": request.build_absolute_uri(tournament.get_absolute_url()),
        "is_organiser": request.user.is_authenticated and request.user.pk == tournament.organiser_id,
        "may_repeat": organising.may_repeat_matches(tournament) or not tournament.is_over,
        "why_no_visitors": entering.why_no_visitors(tournament),
        "nickname": player.nickname if player and player.is_visitor else nicknames.suggest(),
        "settings": values,
    }
    if entry and not tournament.is_over and (request.user.is_authenticated or values["pets"] == "any"):
        context |= picker(request, chosen=entry.pet if entry.borrows else None)
    return render(request, "tournaments/page.html", context | more, status=status)
