"""Pages that draw on several apps."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from arena.kinds import unlisted_kinds
from arena.models import Room, Round
from arena.scoring.leaderboard import account_named, rank_of, ranked, standings
from arena.serializers import with_cast
from pets.links import site_url
from pets.models import Pet
from solo.gauntlet.progress import progress_of

IN_THE_RING = 5
SHOWCASED = 6
TOP_PLAYERS = 5
RECENT_ROUNDS = 10
PETS_A_PAGE = 24


@require_safe
@gzip_page
def home(request: HttpRequest) -> HttpResponse:
    leaders = list(ranked().filter(points__gt=0).values_list("pk", flat=True)[:TOP_PLAYERS])
    context = {
        "stars": list(Pet.objects.drawable().order_by("-overall", "pk")[:IN_THE_RING]),
        "newest": Pet.objects.safe().order_by("-uploaded_at", "pk")[:SHOWCASED],
        "pet_count": Pet.objects.safe().count(),
        "open_rooms": Room.objects.in_lobby().count(),
        "standings": standings(leaders, offset=0),
    }
    return render(request, "site/home.html", context)


@require_safe
def player(request: HttpRequest, handle: str) -> HttpResponse:
    if (user := account_named(handle)) is None:
        raise Http404
    fights = user.fights.filter(round__status=Round.Status.JUDGED).exclude(round__kind__in=unlisted_kinds())
    recent = (
        fights.select_related("round", "pet")
        .defer("round__log")
        .prefetch_related(with_cast("round__fighters"))
    )
    pets = user.collection.playable().best_first()
    context = {
        "player": user,
        "rank": rank_of(user),
        "mascot": pets.filter(pk=user.fighter_id or 0).first() or pets.first(),
        "gauntlet": progress_of(user),
        "fights": Paginator(recent.order_by("-round__started_at"), RECENT_ROUNDS).get_page(
            request.GET.get("rounds")
        ),
        "page": Paginator(pets, PETS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "site/player.html", context)


@require_safe
def llms(request: HttpRequest) -> HttpResponse:
    """Where an agent should start, in the format of llmstxt.org."""
    context = {"site_url": site_url(request)}
    return render(request, "site/llms.txt", context, content_type="text/plain; charset=utf-8")
