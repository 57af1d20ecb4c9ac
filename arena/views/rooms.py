from typing import Any

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.collection.fighters import fighter_of
from arena.engine import CURRENT_RULES
from arena.models import SEATS, TEAM_LETTERS, BotLevel, Room, Seat
from arena.rooms import actions, settings
from arena.rooms.codes import find_room
from foundation.errors import Refusal
from foundation.ratelimit import client_network, visitor

ROOMS_LISTED = 30


class RoomForm(forms.Form):
    pet = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)
    visibility = forms.ChoiceField(choices=[("private", "private"), ("public", "public")])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _lobby_page(request)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    form = RoomForm(request.POST)
    try:
        if not form.is_valid():
            raise Refusal("Choose one of your pets, and a public or a private room.")
        public = form.cleaned_data["visibility"] == "public"
        return redirect(
            actions.create_room(request.user, public=public, owned_pet_id=form.cleaned_data["pet"])
        )
    except Refusal as refusal:
        return _lobby_page(request, refusal.status, create_error=refusal)


@require_safe
@never_cache
def public_rooms(request: HttpRequest) -> HttpResponse:
    """The part of the lobby that its script refreshes."""
    return render(request, "arena/_public_rooms.html", _public_rooms())


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    return room(request, request.GET.get("code", ""))


@require_safe
@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        found = find_room(code, visitor(request), client_network(request))
    except Refusal as refusal:
        return _lobby_page(request, refusal.status, join_error=refusal, typed=code[:200])
    if request.path != found.get_absolute_url():
        query = request.GET.copy()
        query.pop("code", None)
        return redirect(f"{found.get_absolute_url()}?{query.urlencode()}" if query else found)
    owner = found.owner_among(found.seats.with_pets())
    context = {
        "room": found,
        "owner": owner,
        "invite": request.build_absolute_uri(found.get_absolute_url()),
        "seat_numbers": range(SEATS),
        "bot_levels": BotLevel.choices,
        "room_settings": settings.SETTINGS.values(),
        "team_letters": TEAM_LETTERS,
        "rules": CURRENT_RULES,
        **_own_pets(request),
    }
    return render(request, "arena/room.html", context)


def _lobby_page(request: HttpRequest, status: int = 200, **context: object) -> HttpResponse:
    return render(request, "arena/lobby.html", _public_rooms() | _own_pets(request) | context, status=status)


def _public_rooms() -> dict[str, Any]:
    seats = Prefetch("seats", Seat.objects.with_pets())
    listed = Room.objects.in_lobby().select_related("round").defer("round__log").prefetch_related(seats)
    return {
        "rooms": [
            (each, each.owner_among(each.seats.all()), settings.chosen(each).values())
            for each in listed.order_by("-pk")[:ROOMS_LISTED]
        ],
        "seat_count": SEATS,
    }


def _own_pets(request: HttpRequest) -> dict[str, Any]:
    if not request.user.is_authenticated:
        return {}
    fighter = fighter_of(request.user)
    pets = sorted(request.user.collection.playable().best_first(), key=lambda owned: owned != fighter)
    return {"fighter": fighter, "own_pets": pets}
