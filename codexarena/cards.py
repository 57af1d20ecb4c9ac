"""Animated cards for a README. Each is one SVG that loads nothing and runs nothing, as GitHub's image proxy demands."""

import unicodedata
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from itertools import accumulate

from csp.constants import NONE, UNSAFE_INLINE
from csp.decorators import csp
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from accounts.models import User
from arena.scoring.leaderboard import account_named, rank_of
from brains.models import Brain
from codexarena.languages import CODES
from community.models import site_settings
from mastery.models import Mastery
from pets.format import STRIP_CELL, clean_text, pictures
from pets.format.animations import IDLE
from pets.models import Pet
from pets.renditions import light_strip
from pets.views.media import file_response
from rankings.records import pet_total

# Raise it when the template draws differently, so that cached cards are fetched again.
DESIGN = 1
# Base64 adds a third, and the rest of a card takes under 10 KB, so that a card stays under 150 KB.
MOST_STRIP_BYTES = 100_000
CACHED_SECONDS = 300
POLICY = {
    "default-src": [NONE],
    "img-src": ["data:"],
    "style-src": [UNSAFE_INLINE],
    "frame-ancestors": [NONE],
}
# In the template's units: the column of text, and each of its three tiles.
LEFT, ROOM, TILE_PITCH, TILE_ROOM = 186, 276, 94, 80
NARROW_LETTER = 0.61


@dataclass(frozen=True)
class Card:
    name: str
    subtitle: str
    figures: list[tuple[str, str]]
    """Three labels, each with its number."""
    pet: Pet | None


@dataclass(frozen=True)
class Line:
    text: str
    size: int


def _card_view(describe: Callable[..., Card]) -> Callable[..., HttpResponseBase]:
    """Only the address chooses the language, because a proxy keeps one copy for all of a README's readers."""

    @require_safe
    @csp(POLICY)
    @wraps(describe)
    def view(request: HttpRequest, **parts: str) -> HttpResponse:
        asked = request.GET.get("lang", "")
        with translation.override(asked if asked in CODES else settings.LANGUAGE_CODE):
            response = _respond(request, describe(**parts))
        response["Cache-Control"] = f"public, max-age={CACHED_SECONDS}"
        return response

    return view


@_card_view
def pet(slug: str) -> Card:
    shown = get_object_or_404(Pet.objects.safe(), slug=slug)
    total = pet_total(shown)
    figures = [
        (pgettext("card", "Overall"), str(shown.overall)),
        (pgettext("card", "Wins"), intcomma(total.wins)),
        (pgettext("card", "Rounds"), intcomma(total.rounds)),
    ]
    return Card(
        shown.name, _("Signature move: %(move)s") % {"move": shown.signature_move.title}, figures, shown
    )


@_card_view
def player(handle: str) -> Card:
    if (user := account_named(handle)) is None:
        raise Http404
    figures = [
        (pgettext("card", "Rank"), f"#{intcomma(rank_of(user))}"),
        (pgettext("card", "Points"), intcomma(user.points)),
        (pgettext("card", "Wins"), intcomma(user.wins)),
    ]
    copies = user.collection.playable().filter(pet__adult=False).best_first()
    if (copy := copies.filter(pk=user.fighter_id or 0).first() or copies.first()) is None:
        return Card(user.name, _("No pets yet."), figures, None)
    level = (Mastery.objects.filter(copy=copy).first() or Mastery()).progress.level
    subtitle = _("Level %(level)s · %(pet)s") % {"level": level, "pet": copy.pet.name}
    return Card(user.name, subtitle, figures, copy.pet)


@_card_view
def brain(brain_id: str) -> Card:
    shown = get_object_or_404(Brain.objects.active(), pk=brain_id)
    if not has_card(shown):
        raise Http404
    version, rank = shown.current, shown.rank
    figures = [
        (pgettext("card", "Rating"), str(round(version.rating))),
        (pgettext("card", "Rank"), f"#{intcomma(rank)}" if rank else "–"),
        (pgettext("card", "Rounds"), intcomma(version.rounds)),
    ]
    league = {"league": version.league_name}
    if shown.owner:
        subtitle = _("%(league)s league · %(owner)s’s brain") % (league | {"owner": shown.owner.name})
    else:
        subtitle = _("Boss of the %(league)s league") % league
    return Card(shown.name, subtitle, figures, shown.pet)


def has_card(subject: Pet | User | Brain) -> bool:
    """A card appears unasked, so it never shows a pet that is tagged nsfw."""
    if isinstance(subject, Pet):
        return subject.is_public and not subject.adult
    if isinstance(subject, User):
        return subject.is_active
    is_standing = not subject.is_taken_down and (subject.owner is None or subject.owner.is_active)
    return is_standing and subject.pet.is_playable and not subject.pet.adult


def _respond(request: HttpRequest, card: Card) -> HttpResponse:
    site, credit = site_settings(), _credit(card.pet) if card.pet else ""
    shown = {
        "language": translation.get_language(),
        "accent": site.accent,
        "has_own_logo": bool(site.logo_version),
        "title": " · ".join(filter(None, map(clean_text, [card.name, card.subtitle, credit]))),
        "site": fit(site.name.upper(), ROOM - 18, 11, 9),
        "name": fit(card.name, ROOM, 28, 16),
        "subtitle": fit(card.subtitle, ROOM, 13, 11),
        "credit": fit(credit, ROOM, 11, 10),
        "tiles": [
            (LEFT + TILE_PITCH * index, fit(label, TILE_ROOM, 11, 9), fit(number, TILE_ROOM, 22, 10))
            for index, (label, number) in enumerate(card.figures)
        ],
    }

    def draw() -> bytes:
        strip = b64encode(light_strip(card.pet, MOST_STRIP_BYTES)).decode() if card.pet else ""
        fixed = {"colours": pictures, "frames": _frames(), "duration": sum(IDLE.durations_ms), "left": LEFT}
        return render_to_string("site/card.svg", shown | fixed | {"strip": strip}).encode()

    version = f"card {DESIGN} {card.pet and card.pet.strip.name} {shown!r}"
    return file_response(request, draw, "image/svg+xml; charset=utf-8", version=version, public=True)


def _credit(shown: Pet) -> str:
    """The licence comes last, so that it is cut before the artist is."""
    credit = _("Art by %(artist)s") % {"artist": shown.credited_author}
    return f"{credit} · {shown.licence.name}" if shown.licence and shown.licence.url else credit


def _frames() -> list[tuple[str, int]]:
    """When each of idle's frames starts, as a percentage, and how far the strip has then moved."""
    starts, total = [0, *accumulate(IDLE.durations_ms)], sum(IDLE.durations_ms)
    return [
        (f"{100 * start / total:.2f}", -STRIP_CELL[0] * min(frame, IDLE.frames - 1))
        for frame, start in enumerate(starts)
    ]


def fit(text: str, room: int, largest: int, smallest: int) -> Line:
    """At the largest size that fits, or else cut short. The reader's fonts are unknown, so the template clips too."""
    text = clean_text(text)
    size = max(smallest, min(largest, int(room / max(_width(text), 1))))
    if _width(text) * size > room:
        while _width(f"{text}…") * size > room:
            text = text[:-1]
        text = f"{text.rstrip()}…"
    return Line(text, size)


def _width(text: str) -> float:
    """In ems of a monospace font. What such a font lacks comes from another, and can be wider."""

    def of(char: str) -> float:
        kind = unicodedata.category(char)
        if kind in ("Mn", "Me", "Cf"):
            return 0
        if kind == "So":
            return 1.3
        return NARROW_LETTER if char < "\u0700" or char == "’" else 1

    return sum(map(of, text))
