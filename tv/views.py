"""Each TV is a page that never leaves its address, and an answer at `/now` below it that the page keeps asking for."""

import random
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.rounds import input_log
from arena.serializers import describe_round
from arena.views.previews import qr_code_response
from arena.views.replays import judged_round
from arena.views.rooms import room_or_guess
from brains import records
from tournaments.models import Tournament
from tv import programme
from tv.programme import Programme

LADDER_FIGHTS_DRAWN_FROM = 30


@require_safe
def site(request: HttpRequest) -> HttpResponse:
    return _page(request, programme.for_site(request))


@require_safe
@never_cache
def site_now(request: HttpRequest) -> JsonResponse:
    return JsonResponse(asdict(programme.for_site(request)))


@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    return _page(request, programme.for_room(request, room_or_guess(request, code)))


@require_safe
@never_cache
def room_now(request: HttpRequest, code: str) -> JsonResponse:
    return JsonResponse(asdict(programme.for_room(request, room_or_guess(request, code))))


@require_safe
def tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return _page(request, programme.for_tournament(request, Tournament.objects.find(tournament_id)))


@require_safe
@never_cache
def tournament_now(request: HttpRequest, tournament_id: str) -> JsonResponse:
    return JsonResponse(asdict(programme.for_tournament(request, Tournament.objects.find(tournament_id))))


@require_safe
def site_qr_code(request: HttpRequest) -> HttpResponse:
    return qr_code_response(request.build_absolute_uri(reverse("arena:lobby")))


@require_safe
@never_cache
def ladder_fight(request: HttpRequest) -> JsonResponse:
    """One of the latest, or null if there is none."""
    if not (wins := records.wins_to_show().values_list("round", flat=True)[:LADDER_FIGHTS_DRAWN_FROM]):
        return JsonResponse(None, safe=False)
    round_ = judged_round(random.choice(wins))
    return JsonResponse(describe_round(round_) | {"log": input_log.entries(round_.log)})


def _page(request: HttpRequest, first: Programme) -> HttpResponse:
    return render(request, "tv/tv.html", {"board": first.board})
