"""/docs: how it all works, for players. Each figure is read from the code that acts on it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy
from django.views.decorators.http import require_safe

from accounts.chain.transfers import FEE
from accounts.models.collection import STARTERS
from accounts.wallets import faucet
from accounts.wallets.balances import known_network
from arena import engine
from arena.arenas import ARENAS
from arena.models.rooms import SEATS, TEAM_LETTERS
from arena.rooms import codes
from arena.rooms.seats import SEAT_IS_KEPT
from arena.scoring import awards
from arena.sweep import EMPTY_ROOM_LASTS
from mastery import experience, levels
from mastery.achievements import ACHIEVEMENTS
from pets import counting, stats
from pets.format import animations, limits
from pets.format.licences import LICENCES
from pets.models import Pet
from pets.moves import MOVES, Move
from rankings import tiers
from rankings.skill import formula
from rankings.skill.history import WINS_ARE_REMEMBERED
from shop import odds
from solo.gauntlet import stages

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

CAST = 4
HIGHEST_COUNT = 10**9
EXAMPLE = {"id": "mochi", "name": "Mochi", "likes": 12, "downloads": 4, "views": 150}


@dataclass(frozen=True)
class StatWords:
    name: "StrPromise"
    source: "StrPromise"
    """What its formula counts."""
    effect: "StrPromise"
    sum: "StrPromise"


STAT_WORDS = {
    "power": StatWords(
        pgettext_lazy("stat in the guide", "power"),
        pgettext_lazy("stat formula", "likes"),
        gettext_lazy("Hits harder and knocks further."),
        gettext_lazy("%(base)s %(earned)s for likes %(luck)s luck"),
    ),
    "speed": StatWords(
        pgettext_lazy("stat in the guide", "speed"),
        pgettext_lazy("stat formula", "length"),
        gettext_lazy("Runs faster and attacks more often. Short names are quick."),
        gettext_lazy("%(base)s %(earned)s for its name %(luck)s luck"),
    ),
    "defense": StatWords(
        pgettext_lazy("stat in the guide", "defense"),
        pgettext_lazy("stat formula", "downloads"),
        gettext_lazy("Takes less damage and knockback."),
        gettext_lazy("%(base)s %(earned)s for downloads %(luck)s luck"),
    ),
    "stamina": StatWords(
        pgettext_lazy("stat in the guide", "stamina"),
        pgettext_lazy("stat formula", "views"),
        gettext_lazy("Has more health and energy."),
        gettext_lazy("%(base)s %(earned)s for views %(luck)s luck"),
    ),
}


def _count_field(label: "StrPromise") -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=HIGHEST_COUNT, required=False)


class Calculator(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("calculator", "Name"), max_length=limits.MAX_NAME, required=False
    )
    id = forms.CharField(
        label=gettext_lazy("Id or seed"),
        max_length=Pet._meta.get_field("upstream_id").max_length,
        required=False,
    )
    likes = _count_field(pgettext_lazy("calculator", "Likes"))
    downloads = _count_field(pgettext_lazy("calculator", "Downloads"))
    views = _count_field(pgettext_lazy("calculator", "Views"))


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    cast = list(Pet.objects.drawable().order_by("-overall", "pk")[:CAST])
    typed = {name: request.GET[name] for name in EXAMPLE if name in request.GET}
    context = {
        "cast": cast,
        "examples": [(pet, urlencode(_inputs_of(pet))) for pet in cast],
        **_calculate(typed or (_inputs_of(cast[0]) if cast else EXAMPLE)),
        "formulas": _formulas(),
        "stats": stats,
        "established_after": counting.ESTABLISHED_AFTER,
        "starters": STARTERS,
        "fight": _fight_timings(),
        "moves": _moves_with_pets(cast),
        "arenas": ARENAS.values(),
        "rooms": {
            "teams": len(TEAM_LETTERS),
            "seats": SEATS,
            "code_length": codes.LENGTH,
            "seat_kept_seconds": round(SEAT_IS_KEPT.total_seconds()),
            "empty_minutes": round(EMPTY_ROOM_LASTS.total_seconds() / 60),
        },
        "points": awards,
        "gauntlet": stages,
        "experience": experience,
        "levels": levels,
        "banners": _banners(),
        "achievements": ACHIEVEMENTS,
        "full_house": awards.for_people(SEATS - 1),
        "rating": formula,
        "tiers": tiers,
        "wins_remembered": WINS_ARE_REMEMBERED,
        "network": known_network(),
        "faucet": faucet,
        "fee": FEE,
        "odds": odds,
        "sheet": animations,
        "sheet_sizes": [animations.sheet_size(version) for version in animations.ROWS_BY_VERSION],
        "most_sheet": limits.size_text(limits.MAX_SHEET_BYTES),
        "most_package": limits.size_text(limits.MAX_PACKAGE_BYTES),
        "licences": LICENCES.values(),
    }
    return render(request, "site/guide/guide.html", context)


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """The result alone, which the page's script asks for so that the formulas live only in `pets.stats`."""
    return render(request, "site/guide/_result.html", _calculate(request.GET.dict()))


def _moves_with_pets(cast: list[Pet]) -> list[tuple[Move, Pet | None]]:
    """Each is shown by a pet that has it, if there is one."""
    pets, stand_in = Pet.objects.drawable().order_by("-overall", "-pk"), next(iter(cast), None)
    return [(move, pets.filter(move=name).first() or stand_in) for name, move in MOVES.items()]


def _inputs_of(pet: Pet) -> dict[str, Any]:
    counts = {"likes": pet.likes, "downloads": pet.downloads, "views": pet.views}
    return {"id": pet.stats_id, "name": pet.name, **counts}


def _calculate(inputs: dict[str, Any]) -> dict[str, Any]:
    form = Calculator(inputs)
    if not form.is_valid():
        return {"form": form}
    given = form.cleaned_data
    counts = {name: given[name] or 0 for name in ("likes", "downloads", "views")}
    workings = stats.explain_stats(given["id"], given["name"], **counts)
    overall = stats.Stats(**{working.name: working.value for working in workings}).overall
    rows = [(working, STAT_WORDS[working.name], _sum_of(working)) for working in workings]
    return {"form": form, "workings": rows, "overall": overall}


def _sum_of(working: stats.Working) -> str:
    point = get_format("DECIMAL_SEPARATOR")
    earned, luck = (f"{number:+.1f}".replace(".", point) for number in (working.earned, working.luck))
    return STAT_WORDS[working.name].sum % {"base": working.base, "earned": earned, "luck": luck}


def _banners() -> str:
    return pgettext("between the items of a list", ", ").join(
        _("%(banner)s from level %(level)s") % {"banner": banner, "level": level}
        for level, banner in levels.BANNERS.items()
    )


def _formulas() -> list[tuple[stats.Working, StatWords, int]]:
    """Each stat with the k of its curve n / (n + k), which is 1 / (1 + k) for a count of one."""
    workings = stats.explain_stats("", "", likes=1, downloads=1, views=1)
    return [(working, STAT_WORDS[working.name], round(1 / working.share - 1)) for working in workings]


def _fight_timings() -> dict[str, float]:
    """In seconds."""
    return {name: ticks / engine.TICK_RATE for name, ticks in engine.facts()["timings"].items()}
