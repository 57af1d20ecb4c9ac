"""Rooms and rounds as JSON for browsers, in the current language. static/arena/room/types.js has the shapes."""

from dataclasses import asdict
from typing import Any

from django.db.models import Prefetch
from django.utils.translation import gettext as _

from arena.fouls import foul_notice
from arena.models import Fighter, Round, Seat
from pets.models import Pet
from pets.stats import Stats

Json = dict[str, Any]


def with_cast(path: str = "fighters") -> "Prefetch[str]":
    return Prefetch(path, Fighter.objects.select_related("player__user", "pet"))


def describe_seat(seat: Seat, *, is_owner: bool, set_stats: Stats | None = None) -> Json:
    copy = seat.copy
    return cast_member(seat.name, seat.bot, copy.pet, copy.rarity, set_stats or copy.stats, seat.team) | {
        "id": seat.pk,
        "number": seat.number,
        "player": seat.player_id,
        "visitor": seat.player is not None and seat.player.is_visitor,
        "ownedPet": seat.owned_pet_id,
        "borrowedPet": seat.borrowed_pet.slug if seat.borrowed_pet else None,
        "owner": is_owner,
        "present": seat.absent_since is None,
        "signingUp": bool(seat.absent_since and seat.kept_until),
        "ready": seat.ready,
    }


def describe_round(round_: Round) -> Json:
    """Expects its fighters prefetched `with_cast`."""
    fighters = list(round_.fighters.all())
    judged = round_.status == Round.Status.JUDGED
    return {
        "id": round_.pk,
        "kind": round_.kind,
        "rated": round_.is_rated,
        "url": round_.get_absolute_url(),
        "status": round_.status,
        "voidReason": round_.void_reason,
        "voidNotice": round_.void_notice,
        "rules": round_.rules,
        "epoch": round_.epoch,
        "hostSlot": round_.host_slot,
        "setup": round_.setup,
        "cast": [_describe_fighter(each) for each in fighters],
        "fouls": [foul_notice(each.name, each.foul) for each in fighters if each.foul],
        "outcome": _outcome(round_, fighters) if judged else None,
        "points": [each.points for each in fighters] if judged else None,
        "pointNotes": [each.points_note for each in fighters] if judged else None,
        "ratings": [describe_rating(each) for each in fighters] if judged and round_.is_rated else None,
    }


def cast_member(
    handle: str, bot: int | None, pet: Pet | None, rarity: str, stats: Stats, team: int | None = None
) -> Json:
    shown = pet if pet and pet.is_playable else None
    return {
        "handle": handle,
        "bot": bot or 0,
        "pet": shown.name if shown else _("Retired pet"),
        "sheet": shown.battle_sheet_url if shown else None,
        "rarity": rarity,
        "stats": asdict(stats),
        "move": pet.move if pet else None,
        "team": team,
    }


def _describe_fighter(fighter: Fighter) -> Json:
    member = cast_member(fighter.name, fighter.bot, fighter.pet, fighter.rarity, fighter.stats, fighter.team)
    return member | {
        "move": fighter.move,
        "level": fighter.level,
        "left": fighter.left,
        "visitor": bool(fighter.nickname),
        "wonSeries": fighter.won_series,
    }


def describe_rating(fighter: Fighter) -> Json | None:
    if fighter.rating is None:
        return None
    return {
        "number": fighter.rating,
        "change": fighter.rating_change,
        "provisional": fighter.rating_is_provisional,
        "note": fighter.rating_note,
    }


def _outcome(round_: Round, fighters: list[Fighter]) -> Json:
    return {
        "winner": next((each.slot for each in fighters if each.won and each.team is None), None),
        "winners": [each.slot for each in fighters if each.won],
        "ticks": round_.ticks,
        "fighters": [
            {
                "place": each.place,
                "damage": each.damage,
                "knockouts": each.knockouts,
                "outTick": each.out_tick,
            }
            for each in fighters
        ],
    }
