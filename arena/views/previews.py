"""The pictures that go with a shared link: an invite's QR code, and the previews of invites and replays."""

from datetime import timedelta
from io import BytesIO
from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.engine import MAX_FIGHTERS
from arena.models import Fighter, Room, Round, Seat
from arena.models.players import VISITOR_MARK
from arena.views.replays import judged_round
from arena.views.rooms import room_or_guess
from community import passes
from foundation.ordinals import place
from pets.format.lineup import Figure, Lineup
from pets.lineups import lineup_response, name_in_title, sheet_of
from pets.models import Pet

INVITES_KEPT = timedelta(days=1)
REPLAYS_KEPT = timedelta(days=30)


@require_safe
@never_cache
def invite_qr_code(request: HttpRequest, code: str) -> HttpResponse:
    room = room_or_guess(request, code)
    return qr_code_response(passes.link_to_share(request, room.get_absolute_url(), room.pass_subject))


def qr_code_response(link: str) -> HttpResponse:
    picture, code = BytesIO(), segno.make_qr(link, error="m")
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_safe
def invite_preview(request: HttpRequest, code: str) -> HttpResponse:
    room = room_or_guess(request, code)
    return lineup_response(request, f"room-{room.pk}", invite_lineup(room), keep=INVITES_KEPT)


@require_safe
def replay_preview(request: HttpRequest, round_id: str) -> HttpResponse:
    round_ = judged_round(round_id)
    return lineup_response(request, f"round-{round_.pk}", replay_lineup(round_), keep=REPLAYS_KEPT)


def invite_lineup(room: Room) -> Lineup:
    seats = list(room.seats.with_pets())
    owner = room.owner_among(seats)
    figures = [
        _figure(seat, seat.copy.pet, pose="waving" if seat == owner else "idle", featured=seat == owner)
        for seat in sorted(seats, key=lambda seat: seat != owner)
    ]
    row = from_the_middle(figures)
    if len(row) < MAX_FIGHTERS:
        row.append(Figure(None, _("You")))
    challenger = name_in_title(owner.name if owner else "", _("A friend"))
    title = _("%(name)s challenges you") % {"name": challenger}
    return Lineup(title, _("Room %(code)s · Play in your browser") % {"code": room.code}, row)


def replay_lineup(round_: Round) -> Lineup:
    fighters = sorted(round_.fighters.all(), key=lambda each: (not each.won, each.place or 0, each.team or 0))
    figures = [
        _figure(
            fighter,
            fighter.pet,
            badge=_badge(fighter),
            pose="waving" if fighter.won else "failed",
            featured=fighter.won,
            rise=max(0, 4 - max(2, fighter.place or 4)) if fighter.team is None else 0,
        )
        for fighter in fighters
    ]
    winner = fighters[0] if fighters[0].won else None
    if winner is None:
        title = _("It’s a draw")
    elif winner.team is None:
        title = _("%(name)s wins") % {"name": name_in_title(figures[0].name, _("The last pet standing"))}
    else:
        title = _("Team %(letter)s wins") % {"letter": winner.team_letter}
    pets = ngettext("%(count)s pet", "%(count)s pets", len(fighters)) % {"count": len(fighters)}
    facts = [_("Watch the replay"), pets, *([str(round_.arena.title)] if round_.arena else [])]
    is_free_for_all = fighters[0].team is None
    return Lineup(title, " · ".join(facts), from_the_middle(figures) if is_free_for_all else figures)


def _figure(who: Seat | Fighter, pet: Pet | None, **looks: Any) -> Figure:
    """As in the battle, a person goes by their own name and a bot by its pet's."""
    sheet = sheet_of(pet)
    pet_name = pet.name if pet and sheet else ""
    if who.bot:
        return Figure(sheet, pet_name or who.name, who.name if pet_name else "", **looks)
    return Figure(sheet, who.name, _("Visitor") if who.name.startswith(VISITOR_MARK) else pet_name, **looks)


def _badge(fighter: Fighter) -> str:
    if fighter.team_letter:
        return _("Team %(letter)s") % {"letter": fighter.team_letter}
    return place(fighter.place) if fighter.place else ""


def from_the_middle(figures: list[Figure]) -> list[Figure]:
    """As on a podium: the first in the middle, the second to its left, the third to its right, and so on."""
    return [*reversed(figures[1::2]), *figures[::2]]
