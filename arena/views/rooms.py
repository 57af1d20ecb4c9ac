"""The lobby, a room's page, and a visitor's ways in."""

from urllib.parse import urlencode

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Rarity
from arena.engine import CURRENT_RULES
from arena.models import SEATS, TEAM_LETTERS, BotLevel, Player, Room
from arena.rooms import actions, nicknames, presence, settings, visitors
from arena.rooms.codes import find_room
from arena.rooms.seats import free_seats
from arena.serializers import Json, cast_member
from arena.views.picker import ChoiceForm, picker
from arena.views.room_list import listing
from community import passes
from community.models import site_settings
from foundation.errors import Refusal
from foundation.match_names import match_title
from foundation.ratelimit import client_network, visitor
from pets.format import clean_text
from pets.models import Pet

# Each one's level, its word, and what a screen reader says.
BOT_BUTTONS = (
    (BotLevel.EASY.value, pgettext_lazy("bot level", "Easy"), gettext_lazy("Add easy bot")),
    (BotLevel.NORMAL.value, pgettext_lazy("bot level", "Normal"), gettext_lazy("Add normal bot")),
    (BotLevel.HARD.value, pgettext_lazy("bot level", "Hard"), gettext_lazy("Add hard bot")),
)


class RoomForm(ChoiceForm):
    visibility = forms.ChoiceField(choices=[("private", "private"), ("public", "public")])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _lobby_page(request)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    form = RoomForm(request.POST)
    try:
        if not form.is_valid():
            raise Refusal(_("Choose one of your pets, and a public or a private room."))
        public = form.cleaned_data["visibility"] == "public"
        return redirect(actions.create_room(request.user, public=public, **form.choice))
    except Refusal as refusal:
        return _lobby_page(request, refusal.status, create_error=refusal)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    return room(request, request.GET.get("code", ""))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    """A POST gives a visitor's nickname."""
    try:
        found = room_or_guess(request, code)
    except Refusal as refusal:
        if site_settings().members_only and not request.user.is_authenticated:
            raise  # The lobby is not for guests.
        return _lobby_page(request, refusal.status, join_error=refusal, typed=code[:200])
    if request.method == "POST":
        return _take_nickname(request, found)
    if request.path != found.get_absolute_url():
        query = request.GET.copy()
        query.pop("code", None)
        return redirect(f"{found.get_absolute_url()}?{query.urlencode()}" if query else found)
    return _room_page(request, found)


@require_POST
def sign_up(request: HttpRequest, code: str) -> HttpResponse:
    """Sends a visitor to the sign-up form, which keeps their seat while they are there."""
    found = room_or_guess(request, code)
    return redirect(f"{reverse('account_signup')}?{urlencode({'next': found.get_absolute_url()}, safe='/')}")


def room_or_guess(request: HttpRequest, code: str) -> Room:
    found, user = find_room(code, visitor(request), client_network(request)), request.user
    player = Player.objects.filter(user=user.pk).first() if user.pk else visitors.visitor_of(request.session)
    presence.require_open_door(found, player)
    return found


def _take_nickname(request: HttpRequest, found: Room) -> HttpResponse:
    typed = request.POST.get("nickname", "")
    try:
        if not request.user.is_authenticated:
            with visitors.taking_nickname(
                request.session, typed, nicknames.people_in([found.pk]), client_network(request)
            ):
                pass
    except Refusal as refusal:
        return _room_page(request, found, refusal.status, nickname=typed[:200], nickname_error=refusal)
    watches = "watch" in request.POST or "watch" in request.GET
    return redirect(found.get_absolute_url() + ("?watch" if watches else ""))


def _room_page(request: HttpRequest, found: Room, status: int = 200, **more: object) -> HttpResponse:
    as_visitor = visitors.visitor_of(request.session)
    is_player = request.user.is_authenticated or as_visitor is not None
    context = {
        "room": found,
        "match_title": match_title(found.reserved_for),
        "owner": found.owner_among(found.seats.with_pets()),
        "invite": passes.link_to_share(request, found.get_absolute_url(), found.pass_subject),
        "tv_link": passes.link_to_share(request, reverse("tv:room", args=[found.code]), found.pass_subject),
        "seat_numbers": range(SEATS),
        "bot_levels": BOT_BUTTONS,
        "room_settings": [
            each
            for each in settings.SETTINGS.values()
            if each != settings.DOOR or (found.kind.run_by_players and not found.is_public)
        ],
        "visitors_may_sit": settings.values(found)["entry"] == "anyone",
        "is_full": free_seats(found) < 1,
        "team_letters": TEAM_LETTERS,
        "rules": CURRENT_RULES,
        "is_player": is_player,
        "sparring_partners": sparring_partners() if is_player else [],
        "asks_for_nickname": found.kind.has_open_seats and not is_player,
        "part_of": found.reserved_by,
        "way_out": found.reserved_by or reverse("arena:lobby"),
        "as_visitor": as_visitor,
        "nickname": as_visitor.nickname if as_visitor else nicknames.suggest(),
        **(picker(request) if is_player else {}),
    }
    return render(request, "arena/room.html", context | more, status=status)


def _lobby_page(request: HttpRequest, status: int = 200, **more: object) -> HttpResponse:
    slug = clean_text(request.GET.get("borrow", ""))
    borrowed = Pet.objects.public().filter(slug=slug).first() if slug else None
    pets = picker(request, chosen=borrowed) if request.user.is_authenticated else {}
    return render(request, "arena/lobby.html", listing(request) | pets | more, status=status)


def sparring_partners() -> list[Json]:
    """Two, so that one of them is not the player's own pet."""
    pets = Pet.objects.safe().order_by("-overall", "pk")[:2]
    return [cast_member(_("Bot"), min(BotLevel), pet, Rarity.COMMON, pet.stats) for pet in pets]
