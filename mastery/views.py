from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mastery import experience
from mastery.achievements import ACHIEVEMENTS
from mastery.levels import BANNERS
from mastery.models import Performance


@require_safe
@never_cache
def earned(request: HttpRequest, round_id: str) -> HttpResponse:
    """The part of the recap that says what a round gave the reader. It is empty if they had no part in it."""
    own = Performance.objects.filter(round=round_id, user=request.user.pk or 0, is_void=False)
    if (performance := own.select_related("copy__pet", "copy__mastery").first()) is None:
        return HttpResponse()
    slugs = set(performance.earned.values_list("achievement", flat=True))
    context = {
        "performance": performance,
        "copy": performance.copy,
        "note": experience.translated(performance.note),
        "banner": BANNERS.get(performance.new_level or 0),
        "achievements": [each for slug, each in ACHIEVEMENTS.items() if slug in slugs],
    }
    return render(request, "mastery/_earned.html", context)
