"""The list of tournaments, the form that makes one, and a tournament's live page."""

from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from arena.models import Player
from arena.rooms import nicknames, settings, visitors
from arena.views.picker import picker
from community import passes
from foundation.errors import Refusal
from tournaments import entering, organising
from tournaments.forms import TournamentForm
from tournaments.live.news import render_bracket, render_parts
from tournaments.models import Entry, Tournament
from tournaments.overview import Overview
from tournaments.standing import standing_of

MOST_LISTED = 50
PAST_A_PAGE = 12
CANCELLED_STAY_LISTED = timedelta(days=14)


@require_safe
@never_cache
def tournament_list(request: HttpRequest) -> HttpResponse:
    entries = Entry.objects.filter(player=known_player(request) or 0)
    organised = Tournament.objects.filter(organiser=request.user.pk or 0)
    theirs = Q(pk__in=entries.values("tournament")) | Q(pk__in=organised.values("pk"))
    visible = Tournament.objects.visible()
    shown = visible.with_entrant_counts().select_related("organiser")
    just_cancelled = Q(
        status=Tournament.Status.CANCELLED, ended_at__gt=timezone.now() - CANCELLED_STAY_LISTED
    )
    own = shown.filter(theirs, Q(pk__in=visible.not_over()) | just_cancelled).order_by("starts_at")
    was_removed = entries.filter(tournament=OuterRef("pk"), gone=Entry.Gone.REMOVED)
    past = shown.filter(theirs | Q(is_public=True), status=Tournament.Status.FINISHED).order_by("-ended_at")
    context = {
        "own": own.annotate(was_removed=Exists(was_removed))[:MOST_LISTED],
        "coming": shown.not_over().filter(is_public=True).exclude(theirs).order_by("starts_at")[:MOST_LISTED],
        "page": Paginator(with_champions(past), PAST_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def create(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = TournamentForm(request.POST if request.method == "POST" else None)
    status = 400 if form.errors else 200
    if form.is_valid():
        try:
            return redirect(organising.create(request.user, **form.changes))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    return render(request, "tournaments/create.html", {"form": form}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def edit(request: HttpRequest, tournament_id: str) -> HttpResponse:
    assert isinstance(request.user, User)
    tournament = Tournament.objects.find(tournament_id)
    if tournament.organiser_id != request.user.pk:
        raise Refusal(_("Only the tournament’s organiser can change it."), status=403)
    form = TournamentForm(request.POST if request.method == "POST" else None, tournament)
    status = 400 if form.errors else 200
    if form.is_valid():
        try:
            organising.edit(tournament.pk, request.user, **form.changes)
            return redirect(tournament)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    return render(request, "tournaments/create.html", {"form": form, "editing": tournament}, status=status)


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


def with_champions(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    champions = Entry.objects.filter(place=1).select_related("player__user", "pet")
    return tournaments.prefetch_related(Prefetch("entries", champions, to_attr="champions"))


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
        "invite": passes.link_to_share(request, tournament.get_absolute_url(), tournament.pass_subject),
        "tv_link": passes.link_to_share(
            request, reverse("tv:tournament", args=[tournament.pk]), tournament.pass_subject
        ),
        "is_organiser": request.user.is_authenticated and request.user.pk == tournament.organiser_id,
        "is_far_ahead": tournament.starts_at - timezone.now() > 2 * organising.SOON,
        "may_repeat": organising.may_repeat_matches(tournament) or not tournament.is_over,
        "why_no_visitors": entering.why_no_visitors(tournament),
        "nickname": player.nickname if player and player.is_visitor else nicknames.suggest(),
        "settings": values,
    }
    if entry and not tournament.is_over and (request.user.is_authenticated or values["pets"] == "any"):
        context |= picker(request, chosen=entry.pet if entry.borrows else None)
    return render(request, "tournaments/page.html", context | more, status=status)
