from dataclasses import asdict

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Rarity, User
from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES
from arena.models import BotLevel, Player, player_of
from arena.rooms import nicknames, visitors
from arena.rooms.actions import NEW_ROOMS
from arena.rooms.locking import locked_room
from arena.serializers import cast_member
from arena.views.rooms import room_or_guess
from brains import challenges, entering, guide, house, records
from brains.duels import BOTS
from brains.models import LONGEST_MODEL, Brain, Version
from brains.sandbox import read_source
from foundation.errors import Refusal
from foundation.ratelimit import client_network
from pets.links import site_url
from pets.moves import MOVES
from pets.stats import EVEN_STATS
from pets.submissions import tokens
from pets.submissions.models import ApiToken
from rankings.templatetags.ranking_tags import graph_of

BRAINS_A_PAGE = 50
ROUNDS_SHOWN = 12
PETS_OFFERED = 100
TEXT = "text/plain; charset=utf-8"
SKILL = """---
name: codex-arena-brain
description: Write, test and submit a brain, the script that plays a pet on the ladder of Codex Arena.
---

"""


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ladder(request: HttpRequest) -> HttpResponse:
    """A POST makes a token."""
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return tokens.redirect_with(
            request, tokens.issue(request.user, _("My coding agent"), ApiToken.Scope.BRAINS)
        )
    context = {
        "page": Paginator(Brain.objects.ranked(), BRAINS_A_PAGE).get_page(request.GET.get("page")),
        "own": Brain.objects.filter(owner=request.user.pk or 0).order_by("created_at"),
        "bosses": _bosses(),
        "fight": records.latest_fight(),
        "secret": tokens.just_made(request),
        "site_url": site_url(request),
        "house": house,
    }
    return tokens.forget(request, render(request, "brains/ladder.html", context))


@require_safe
def guide_text(request: HttpRequest, preface: str = "") -> HttpResponse:
    with translation.override(settings.LANGUAGE_CODE):
        return HttpResponse(preface + guide.guide(site_url(request)), content_type=TEXT)


@require_safe
@never_cache
def brain_page(request: HttpRequest, brain_id: str) -> HttpResponse:
    brain = get_object_or_404(
        Brain.objects.visible() | Brain.objects.filter(owner=request.user.pk or 0), pk=brain_id
    )
    version, is_own = brain.current, brain.owner_id is not None and brain.owner_id == request.user.pk
    rivals = records.by_rival(version)
    named = (
        Brain.objects.visible().select_related("owner", "copy__pet").in_bulk([row["rival"] for row in rivals])
    )
    context = {
        "brain": brain,
        "version": version,
        "pictured": brain.pet if brain.pet.is_public and not brain.pet.adult else None,
        "is_own": is_own,
        "move": MOVES[brain.move],
        "versions": brain.versions.defer("source", "history"),
        "graph": graph_of(version.history) if len(version.history) > 1 else None,
        "rivals": [row | {"rival": named[row["rival"]]} for row in rivals],
        "results": [
            (each, named.get(each.rival_id)) for each in records.ladder_results(version)[:ROUNDS_SHOWN]
        ],
        "people": records.against_people(brain) if is_own else None,
        "origin": Brain.objects.visible().filter(pk=brain.forked_from_id or "").first(),
        "house": house,
    }
    return render(request, "brains/brain.html", context)


@require_safe
@never_cache
def source(request: HttpRequest, version_id: str) -> HttpResponse:
    """For a room's host. An earlier version is served only while a seat or a running round still holds it."""
    opened = Version.objects.filter(brain__in=Brain.objects.visible().filter(is_open=True))
    version = get_object_or_404(opened, pk=version_id)
    if version.pk != version.brain.version_id and not challenges.is_in_a_room(version):
        raise Refusal(_("That version no longer fights."), status=404)
    return HttpResponse(version.source, content_type=TEXT)


class EditorForm(forms.Form):
    source = forms.CharField(strip=False)
    pet = forms.IntegerField(min_value=1, max_value=2**62)
    model = forms.CharField(required=False)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def editor(request: HttpRequest) -> HttpResponse:
    """`?from=` is one of your own brains to edit, or an open one to fork."""
    user = request.user if isinstance(request.user, User) else None
    readable = Brain.objects.visible().filter(is_open=True) | Brain.objects.filter(owner=request.user.pk or 0)
    origin = get_object_or_404(readable, pk=request.GET.get("from", "starter").replace("\0", ""))
    is_own = user is not None and origin.owner_id == user.pk
    error: Refusal | None = None
    if request.method == "POST":
        if user is None:
            return redirect_to_login(request.get_full_path())
        try:
            return redirect(
                _submit(user, EditorForm(request.POST), "" if is_own else request.GET.get("from", ""))
            )
        except Refusal as refusal:
            error = refusal
    bosses = _bosses()
    copies = (
        user.collection.playable().best_first(origin.copy if is_own else None)[:PETS_OFFERED] if user else []
    )
    taken = set(Brain.objects.filter(owner=request.user.pk or 0).values_list("copy", flat=True))
    pets = [*(each.pet for each in copies), *(each.pet for each in [origin, *bosses])]
    context = {
        "origin": origin,
        "is_own": is_own,
        "source": request.POST.get("source", origin.current.source),
        "model": request.POST.get("model", origin.current.model if is_own else ""),
        "chosen": request.POST.get("pet"),
        "error": error,
        "copies": [(each, each.pk in taken) for each in copies],
        "bosses": bosses,
        "bots": {name: BotLevel(level).label for name, level in BOTS.items()},
        "arenas": ARENAS.values(),
        "longest_model": LONGEST_MODEL,
        "data": {
            "rules": CURRENT_RULES,
            "stats": asdict(EVEN_STATS),
            "bots": BOTS,
            "own": (bosses[-1] if origin == bosses[0] else origin).pet.slug,
            "bosses": {
                each.pk: {"source": each.current.source, "pet": each.pet.slug, "move": each.move}
                for each in bosses
            },
            "pets": {
                pet.slug: cast_member("", BotLevel.BRAIN, pet, Rarity.COMMON, EVEN_STATS) for pet in pets
            },
        },
    }
    return render(request, "brains/editor.html", context, status=error.status if error else 200)


def _bosses() -> list[Brain]:
    return list(Brain.objects.filter(owner=None).select_related("version").order_by("version__league"))


def _submit(user: User, form: EditorForm, fork_of: str) -> Brain:
    if not form.is_valid():
        raise Refusal(_("Write a brain, and choose one of your pets for it."))
    given = form.cleaned_data
    text = read_source(given["source"].replace("\r\n", "\n").encode())
    return entering.submit(user, text, copy_id=given["pet"], model=given["model"], fork_of=fork_of)


@login_required
@require_POST
def change(request: HttpRequest, brain_id: str) -> HttpResponse:
    brain, action = (
        get_object_or_404(Brain, pk=brain_id, owner=request.user.pk),
        request.POST.get("action", ""),
    )
    if action == "delete":
        entering.delete(brain)
        messages.success(request, _("The brain is deleted."))
        return redirect("brains:ladder")
    if action in ("open", "close"):
        entering.set_open(brain, action == "open")
    elif action.isdecimal() and len(action) < 9:
        entering.go_back(brain, int(action))
        messages.success(request, _("Version %(number)s fights again.") % {"number": action})
    else:
        raise Refusal(_("A brain can be opened, closed, deleted or taken back to a version."))
    return redirect(brain)


@require_POST
def fight(request: HttpRequest, brain_id: str) -> HttpResponse:
    """With `room`, that room's owner seats the brain. Otherwise anybody gets a new room with it."""
    brain, network = get_object_or_404(Brain.objects.visible(), pk=brain_id), client_network(request)
    player = (
        player_of(request.user) if isinstance(request.user, User) else visitors.visitor_of(request.session)
    )
    if (code := request.POST.get("room")) and player:
        with locked_room(room_or_guess(request, code).pk) as room:
            challenges.seat(brain, room, player)
        return redirect(room)
    if player is None:
        with visitors.taking_nickname(
            request.session, nicknames.suggest(), Player.objects.none(), network
        ) as player:
            pass
    NEW_ROOMS.spend(player.user_id or f"visitor {player.pk}")
    return redirect(challenges.challenge(brain, player))
