from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from arena.views.leaderboard import board_page
from rankings import boards, tiers
from rankings.models import Rating, Season, SeasonPlace
from rankings.models.periods import badge_for
from rankings.periods import season_of, week_of

SEASONS_A_PAGE = 12


@require_safe
def week(request: HttpRequest) -> HttpResponse:
    period = week_of(timezone.now())
    context = {"period": period, **board_page(request, boards.period_board(period))}
    return render(request, "rankings/week.html", context)


@require_safe
def season(request: HttpRequest) -> HttpResponse:
    period = season_of(timezone.now())
    context = {"period": period, **board_page(request, boards.period_board(period))}
    return render(request, "rankings/season.html", context)


@require_safe
def rating(request: HttpRequest) -> HttpResponse:
    context = {"tiers": tiers, **board_page(request, boards.rating_board())}
    if request.user.is_authenticated:
        context["own_rating"] = Rating.objects.filter(user=request.user).first()
    return render(request, "rankings/rating.html", context)


@require_safe
def seasons(request: HttpRequest) -> HttpResponse:
    closed = Season.objects.filter(closed_at__isnull=False, players__gt=0)
    page = Paginator(closed, SEASONS_A_PAGE).get_page(request.GET.get("page"))
    own = SeasonPlace.objects.filter(user=request.user.pk or 0, season__in=list(page))
    own_places = {place.season_id: place for place in own}
    listed = [(each, podium, own_places.get(each.month)) for each, podium in boards.podiums(page).items()]
    return render(request, "rankings/seasons.html", {"page": page, "seasons": listed})


@require_safe
def archive(request: HttpRequest, month: str) -> HttpResponse:
    if month == season_of(timezone.now()).key:
        return redirect("rankings:season")
    past = get_object_or_404(Season, month=month.replace("\0", ""))
    context = {"season": past, **board_page(request, boards.season_board(past))}
    context["own_badge"] = past.closed_at and "own" in context and badge_for(context["own"].rank)
    return render(request, "rankings/archive.html", context)
