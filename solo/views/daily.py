from datetime import date

from django.core.paginator import Paginator
from django.db.models import CharField, Count, OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce, NullIf
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from foundation.errors import Refusal
from solo.casting import pets_for
from solo.daily import board
from solo.daily.challenges import today_for
from solo.models import Challenge, Run
from solo.serializers import describe_result
from solo.trials import Json
from solo.views.briefing import briefing, unrecorded

ENTRIES_A_PAGE = 25
DAYS_A_PAGE = 28


@require_safe
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    return of_day(request, timezone.localdate().isoformat())


@require_safe
@never_cache
def of_day(request: HttpRequest, day: str) -> HttpResponse:
    current = today_for(request.user)
    challenge = _challenge(day)
    is_today, trial = challenge == current.challenge, challenge.trial
    pets = pets_for([challenge.lent, *(member.pet for member in trial.cast)])
    page = Paginator(board.entries(challenge), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    best = board.entries(challenge).filter(user=request.user.pk or 0).first()
    fight: Json = {
        "rules": challenge.rules,
        "goals": [goal.as_json() for goal in trial.goals],
        "daily": {"day": challenge.day, "title": challenge.title, "url": challenge.get_absolute_url()},
        "best": describe_result(best) | ({} if is_today else {"streak": 0}) if best else None,
    }
    if is_today and request.user.is_authenticated:
        fight["socket"] = f"/ws/daily/{challenge.day}"
    else:
        fight |= unrecorded(trial, pets, pets[challenge.lent], challenge.setup)
    context = briefing(trial, pets, best.stars if best else 0) | {
        "challenge": challenge,
        "today": current,
        "is_today": is_today,
        "lent": pets[challenge.lent],
        "best": best,
        "page": page,
        "rows": board.with_ranks(challenge, list(page), max(0, page.start_index() - 1)),
        "fight": fight,
    }
    return render(request, "solo/daily.html", context)


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    current = today_for(request.user)
    listed = Run.objects.filter(challenge=OuterRef("pk"), is_best=True, user__is_active=True)
    top = listed.order_by(*board.BEST_FIRST)
    name = Coalesce(NullIf("user__display_name", Value("")), "user__handle", output_field=CharField())
    page = Paginator(Challenge.objects.order_by("-day"), DAYS_A_PAGE).get_page(request.GET.get("page"))
    days = Challenge.objects.filter(day__in=[each.day for each in page]).annotate(
        entries=Count("runs", filter=Q(runs__is_best=True, runs__user__is_active=True)),
        leader=Subquery(top.annotate(name=name).values("name")[:1]),
        top_score=Subquery(top.values("score")[:1]),
    )
    own = Run.objects.filter(user=request.user.pk or 0, is_best=True, challenge__in=list(page))
    by_day = {run.challenge_id: run for run in own}
    pets = pets_for(each.lent for each in page)
    rows = [(each, pets[each.lent], by_day.get(each.day)) for each in days.order_by("-day")]
    return render(request, "solo/archive.html", {"today": current, "page": page, "rows": rows})


def _challenge(text: str) -> Challenge:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Refusal(_("A challenge’s address ends in its date, such as 2027-01-31."), status=404) from None
    if challenge := Challenge.objects.filter(day=day).first():
        return challenge
    if day > timezone.localdate():
        raise Refusal(_("That day’s challenge opens at midnight, UTC."), status=404)
    raise Refusal(_("This site had no challenge on that day."), status=404)
