"""The buttons of a tournament's page. Each leads back to the page, which shows the reason for any refusal."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from arena.models import Player, player_of
from arena.rooms import visitors
from arena.views.picker import ChoiceForm
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, client_network, visitor
from tournaments import entering, organising
from tournaments.forms import IdForm
from tournaments.models import NameReport, Tournament
from tournaments.views.pages import known_player, render_page

REPORTS = RateLimit("reports", allowed=10, seconds=3600)


def report_name(tournament: Tournament, entry_id: int | None, reporter: User | None) -> None:
    """Without an entry, it is the tournament's own name. A name is filed once, however many people report it."""
    entry = tournament.entries.filter(pk=entry_id or 0).first()
    if entry_id and entry is None:
        raise Refusal(_("That entrant is no longer in this tournament."), status=404)
    with translation.override(settings.LANGUAGE_CODE):  # A hidden name is the same name in every language.
        name = (entry or tournament).name
    if not tournament.reports.filter(entry=entry, name=name).exists():
        NameReport.objects.create(tournament=tournament, entry=entry, name=name, reporter=reporter)


def button(act: Callable[[HttpRequest, Tournament], None]) -> Callable[..., HttpResponse]:
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, tournament_id: str) -> HttpResponse:
        tournament = Tournament.objects.find(tournament_id)
        try:
            act(request, tournament)
        except Refusal as refusal:
            typed = {"nickname": request.POST["nickname"][:200]} if "nickname" in request.POST else {}
            return render_page(request, tournament, refusal.status, refusal=refusal, **typed)
        return redirect(tournament)

    return view


@button
def enter(request: HttpRequest, tournament: Tournament) -> None:
    if request.user.is_authenticated:
        entering.enter(tournament.pk, player_of(request.user))
    elif reason := entering.why_no_visitors(tournament):
        raise Refusal(reason, status=403)
    else:
        entrants = Player.objects.filter(tournament_entries__tournament=tournament)
        typed = request.POST.get("nickname", "")
        with visitors.taking_nickname(request.session, typed, entrants, client_network(request)) as player:
            entering.enter(tournament.pk, player)


@button
def choose_pet(request: HttpRequest, tournament: Tournament) -> None:
    form = ChoiceForm(request.POST)
    if not (form.is_valid() and form.cleaned_data["pet"]):
        raise Refusal(_("Choose a pet first."))
    entering.choose_pet(tournament.pk, _entrant(request), **form.choice)


@button
def withdraw(request: HttpRequest, tournament: Tournament) -> None:
    entering.withdraw(tournament.pk, _entrant(request))


@button
def report(request: HttpRequest, tournament: Tournament) -> None:
    entry_id = _id(request)
    REPORTS.spend(visitor(request))
    report_name(tournament, entry_id, request.user if request.user.is_authenticated else None)
    messages.success(request, _("Thank you. A moderator will look at that name."))


@button
def start(request: HttpRequest, tournament: Tournament) -> None:
    organising.start_early(tournament.pk, _account(request))


@button
def remove(request: HttpRequest, tournament: Tournament) -> None:
    organising.remove(tournament.pk, _account(request), _id(request))


@button
def repeat(request: HttpRequest, tournament: Tournament) -> None:
    organising.repeat(tournament.pk, _account(request), _id(request))


@button
def cancel(request: HttpRequest, tournament: Tournament) -> None:
    organising.cancel(tournament.pk, _account(request))


def _entrant(request: HttpRequest) -> Player:
    if player := known_player(request):
        return player
    raise Refusal(_("You are not in this tournament."), status=403)


def _account(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise Refusal(_("Only the tournament’s organiser can do that. Sign in first."), status=403)
    return request.user


def _id(request: HttpRequest) -> int:
    form = IdForm(request.POST)
    if not form.is_valid():
        raise Refusal(_("That button did not say whom or what it is for. Reload the page."))
    return int(form.cleaned_data["id"])
