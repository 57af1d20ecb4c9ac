"""The lobby's list of public rooms, and its filters."""

from typing import Any

from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.models import Room, Seat
from arena.rooms import settings

ROOMS_LISTED = 30


@require_safe
@never_cache
def public_rooms(request: HttpRequest) -> HttpResponse:
    """The part of the lobby that its script refreshes."""
    return render(request, "arena/_public_rooms.html", listing(request))


def listing(request: HttpRequest) -> dict[str, Any]:
    """Each setting is a filter, under its own name in the query string."""
    filters = [
        (
            setting,
            next(
                (each for each in setting.options if str(each.value) == request.GET.get(setting.name)), None
            ),
        )
        for setting in settings.ROUND_SETTINGS
    ]
    wanted = [setting.rooms_with(option) for setting, option in filters if option]
    return {"rooms": listed_rooms(*wanted), "filters": filters, "is_filtered": bool(wanted)}


def listed_rooms(*wanted: Q) -> list[dict[str, Any]]:
    """Newest first."""
    seats = Prefetch("seats", Seat.objects.with_pets())
    listed = Room.objects.in_lobby().filter(*wanted).select_related("round").defer("round__log")
    return [_describe(each) for each in listed.prefetch_related(seats).order_by("-pk")[:ROOMS_LISTED]]


def _describe(room: Room) -> dict[str, Any]:
    chosen = settings.chosen(room)
    return {
        "room": room,
        "owner": room.owner_among(room.seats.all()),
        "seat_count": chosen["seats"].value,
        "is_full": len(room.seats.all()) >= int(chosen["seats"].value),
        "terms": [
            (chosen[setting.name].label, chosen[setting.name] != setting.options[0])
            for setting in settings.ROUND_SETTINGS
            if setting is not settings.SEAT_COUNT
        ],
    }
