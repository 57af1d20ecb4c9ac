"""The practice page. The server only picks the cast: the fight runs in the browser and pays nothing."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import chain, cycle, repeat, zip_longest

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.models import OwnedPet, Rarity
from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES, MAX_FIGHTERS
from arena.models import TEAM_LETTERS
from arena.serializers import Json, cast_member
from arena.views.replays import credit_of
from community.models import site_settings
from pets.dropped import new_pet_facts
from pets.models import Pet
from pets.moves import MOVES, Move
from pets.stats import EVEN_STATS, Stats

LEVEL_TITLES = {
    "easy": pgettext_lazy("bots' level", "Easy"),
    "normal": pgettext_lazy("bots' level", "Normal"),
    "hard": pgettext_lazy("bots' level", "Hard"),
}
LEVELS = tuple(LEVEL_TITLES)
BOT_COUNTS = range(MAX_FIGHTERS)
PLAYER_COUNTS = range(1, 5)
KEYBOARD_HALVES = ("left", "right")
DEFAULT_BOTS = 2
ARENA_NAMES = ("random", *ARENAS)
TEAM_COUNTS = (0, *range(2, len(TEAM_LETTERS) + 1))
PUBLIC_PETS_OFFERED = 12
OWN_PETS_OFFERED = 24
# In place of a slug: the pet that this browser keeps. The page puts it in, so the server learns nothing about it.
DROPPED = "_dropped"


@dataclass(frozen=True)
class Entrant:
    pet: Pet
    stats: Stats
    rarity: str = Rarity.COMMON
    level: int = 1

    @property
    def move(self) -> Move:
        return MOVES[self.pet.move]

    def cast_as(self, handle: str, bot: int, team: int | None = None) -> Json:
        member = cast_member(handle, bot, self.pet, self.rarity, self.stats, team)
        return member | {"level": 1 if bot else self.level, "credit": credit_of(self.pet)}


class PracticeForm(forms.Form):
    pet = forms.CharField(required=False)
    level = forms.ChoiceField(choices=[(level, level) for level in LEVELS], required=False)
    bots = forms.IntegerField(min_value=BOT_COUNTS[0], max_value=BOT_COUNTS[-1], required=False)
    players = forms.IntegerField(min_value=PLAYER_COUNTS[0], max_value=PLAYER_COUNTS[-1], required=False)
    arena = forms.ChoiceField(choices=[(name, name) for name in ARENA_NAMES], required=False)
    teams = forms.TypedChoiceField(
        choices=[(count, count) for count in TEAM_COUNTS], coerce=int, required=False
    )


def _problem_with(field: str) -> str:
    """Levels and arenas are listed as an address spells them."""
    return {
        "pet": _("That pet isn’t available, so here is another."),
        "level": _("The levels are %(names)s.") % {"names": ", ".join(LEVELS)},
        "bots": _("A fight takes 1 to %(most)s bots.") % {"most": BOT_COUNTS[-1]},
        "players": _("Up to %(most)s people can share a screen.") % {"most": PLAYER_COUNTS[-1]},
        "arena": _("The arenas are %(names)s.") % {"names": ", ".join(ARENA_NAMES)},
        "teams": _("A fight takes 2 to %(most)s teams, or 0 for none.") % {"most": TEAM_COUNTS[-1]},
    }[field]


@require_safe
@never_cache
@gzip_page
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.GET)
    problems = [_problem_with(name) for name in form.errors]
    slug = form.cleaned_data.get("pet") or ""
    level = form.cleaned_data.get("level") or LEVELS[0]
    players, teams = form.cleaned_data.get("players") or 1, form.cleaned_data.get("teams") or 0
    bots = _bots(form.cleaned_data.get("bots"), players, teams, problems)

    drawn = [Entrant(pet, pet.stats) for pet in Pet.objects.drawable().order_by("?")[:PUBLIC_PETS_OFFERED]]
    owned = _owned(request, slug)
    named = [Entrant(pet, pet.stats) for pet in Pet.objects.public().filter(slug=slug)]
    offered = _one_of_each([*owned, *named, *drawn])
    if not offered:
        return render(request, "arena/practice.html")

    own = next((entrant for entrant in offered if entrant.pet.slug == slug), None)
    if own is None:
        problems += [_problem_with("pet")] if slug not in ("", DROPPED) else []
        # A first fight should not be lost to the draw, so a visitor gets the best of the pets in it.
        own = owned[0] if owned else max(offered[: bots + 1], key=lambda entrant: entrant.stats.overall)
    rivals = [entrant for entrant in drawn if entrant.pet != own.pet] or [own]
    if slug == DROPPED:  # It has no likes yet, and would lose to the popular ones.
        rivals.sort(key=lambda entrant: entrant.stats.overall)
    rank = LEVELS.index(level) + 1
    sides: Iterator[int | None] = cycle(range(teams)) if teams else repeat(None)
    names = [_("You")] if players == 1 else [f"P{number + 1}" for number in range(players)]
    roles = [*((name, 0) for name in names), *repeat(("Bot", rank), bots)]
    entrants = chain([own], cycle(rivals))
    cast = [entrant.cast_as(*role, side) for role, entrant, side in zip(roles, entrants, sides, strict=False)]
    is_even = site_settings().even_stats
    context = {
        "cast": [member | {"stats": asdict(EVEN_STATS)} for member in cast] if is_even else cast,
        "players": players,
        "player_counts": PLAYER_COUNTS,
        # Each has a half of the keyboard, or none, and the number of a gamepad.
        "sharers": list(zip_longest(KEYBOARD_HALVES, range(players, 0, -1))) if players > 1 else [],
        "rules": CURRENT_RULES,
        "rules_script": f"arena/rules/v{CURRENT_RULES}/index.js",
        "own": own,
        "chosen": DROPPED if slug == DROPPED else own.pet.slug,
        "new_pet": new_pet_facts(request.user),
        "offered": sorted(offered, key=lambda entrant: entrant is not own),
        "problems": problems,
        "level": level,
        "levels": LEVEL_TITLES.items(),
        "next_level": LEVELS[rank] if rank < len(LEVELS) else None,
        "bots": bots,
        "bot_counts": BOT_COUNTS,
        "arena": form.cleaned_data.get("arena") or None,
        "arenas": ARENAS.values(),
        "arena_names": list(ARENAS),
        "teams": teams,
        "team_counts": TEAM_COUNTS,
    }
    return render(request, "arena/practice.html", context)


def _bots(wanted: int | None, players: int, teams: int, problems: list[str]) -> int:
    if wanted == 0 and players == 1:
        problems.append(_problem_with("bots"))
    bots = wanted or (DEFAULT_BOTS if players == 1 else 0)
    if teams > bots + players:
        problems.append(
            ngettext(
                "%(teams)s teams need at least %(bots)s bot, so this fight has %(bots)s.",
                "%(teams)s teams need at least %(bots)s bots, so this fight has %(bots)s.",
                teams - players,
            )
            % {"teams": teams, "bots": teams - players}
        )
    if bots + players > MAX_FIGHTERS:
        problems.append(
            ngettext(
                "A fight has room for %(pets)s pets, so this one has %(bots)s bot.",
                "A fight has room for %(pets)s pets, so this one has %(bots)s bots.",
                MAX_FIGHTERS - players,
            )
            % {"pets": MAX_FIGHTERS, "bots": MAX_FIGHTERS - players}
        )
    return min(max(bots, teams - players), MAX_FIGHTERS - players)


def _owned(request: HttpRequest, slug: str) -> list[Entrant]:
    """The player's newest pets and the one that they asked for, strongest first."""
    if not request.user.is_authenticated:
        return []
    copies = OwnedPet.objects.playable().filter(owner=request.user)
    shown = [*copies.order_by("-acquired_at")[:OWN_PETS_OFFERED], *copies.filter(pet__slug=slug)]
    entrants = [Entrant(copy.pet, copy.stats, copy.rarity, copy.level) for copy in shown]
    return sorted(entrants, key=lambda entrant: -entrant.stats.overall)


def _one_of_each(entrants: list[Entrant]) -> list[Entrant]:
    first: dict[Pet, Entrant] = {}
    for entrant in entrants:
        first.setdefault(entrant.pet, entrant)
    return list(first.values())
