"""Entering a tournament, choosing a pet for it, and withdrawing."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.signals import account_leaving
from arena.models import Player
from arena.rooms import settings
from arena.rooms.seat_pets import pet_to_borrow, random_pet
from arena.signals import visitor_signed_in
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from tournaments import bracket
from tournaments.locking import changing_matches, locked_tournament
from tournaments.models import MOST_ENTRANTS, Entry, Tournament

# Each of these redraws the page for everyone who is looking at it.
CHANGES = RateLimit("changes to your entry", allowed=30, seconds=300)
# A visitor is remembered only by their session, which does not last for long.
VISITORS_ENTER_WITHIN = timedelta(days=7)


def why_no_visitors(tournament: Tournament) -> str:
    if settings.values(tournament.any_room)["entry"] != "anyone":
        return "This tournament is for accounts only."
    if tournament.starts_at - timezone.now() > VISITORS_ENTER_WITHIN:
        return f"Visitors can enter only in the last {VISITORS_ENTER_WITHIN.days} days before the start."
    return ""


def enter(tournament_id: str, player: Player) -> Entry:
    CHANGES.spend(player.pk)
    with locked_tournament(tournament_id) as tournament:
        entry = tournament.entries.filter(player=player).first()
        if entry and entry.gone == Entry.Gone.REMOVED:
            raise Refusal("The organiser removed you from this tournament.", status=403)
        if entry and not entry.gone:
            return entry
        if tournament.status != Tournament.Status.OPEN:
            raise Refusal("Entries have closed. You can still watch.", status=409)
        if player.is_visitor and (reason := why_no_visitors(tournament)):
            raise Refusal(reason, status=403)
        if tournament.entries.still_in().count() >= MOST_ENTRANTS:
            raise Refusal(f"This tournament is full: it has {MOST_ENTRANTS} entrants.", status=409)
        entry = entry or Entry(tournament=tournament, player=player)
        entry.gone, entry.nickname = "", player.nickname
        if player.user is None:
            entry.pet, entry.borrows = (
                random_pet(list(tournament.entries.exclude(pet=None).values_list("pet", flat=True))),
                True,
            )
            _remember_until_it_is_over(player, tournament)
        elif owned := fighter_of(player.user):
            entry.pet = owned.pet
        entry.save()
        tournament.publish()
    return entry


def choose_pet(
    tournament_id: str, player: Player, *, owned_pet_id: int | None = None, borrow: str = ""
) -> None:
    """It counts from their next match. In a match's room, pets are changed as in any other."""
    CHANGES.spend(player.pk)
    owned = choose_fighter(player.user, owned_pet_id) if player.user and owned_pet_id else None
    with locked_tournament(tournament_id) as tournament:
        entry = _entry_of(tournament, player)
        entry.pet = owned.pet if owned else pet_to_borrow(tournament.any_room, borrow)
        entry.borrows = owned is None
        entry.save(update_fields=["pet", "borrows"])
        tournament.publish()


def withdraw(tournament_id: str, player: Player) -> None:
    """After the start, they forfeit every match that they have left."""
    with changing_matches(tournament_id) as tournament:
        entry = _entry_of(tournament, player)
        # A report on their name, and what a moderator did about it, must outlast a withdrawal.
        if (
            tournament.status == Tournament.Status.OPEN
            and not tournament.reports.filter(entry=entry).exists()
        ):
            entry.delete()
        else:
            entry.gone = Entry.Gone.WITHDREW
            entry.save(update_fields=["gone"])
            bracket.advance(tournament)


@receiver(account_leaving)
def withdraw_everywhere(user_id: int, **signal: Any) -> None:
    """So that nobody waits for a suspended or deleted account."""
    theirs = Entry.objects.still_in().filter(
        player__user=user_id, tournament__in=Tournament.objects.not_over()
    )
    for entry in theirs.select_related("player"):
        assert entry.player
        with suppress(Refusal):  # It ended just now.
            withdraw(entry.tournament_id, entry.player)


@receiver(visitor_signed_in)
def keep_entries(visitor: Player, player: Player, **signal: Any) -> None:
    """A visitor who signs in stays in their tournaments, unless the account has entered them too."""
    theirs = Tournament.objects.not_over().filter(entries__player=visitor)
    for tournament_id in theirs.order_by("pk").values_list("pk", flat=True):
        with locked_tournament(tournament_id) as tournament:
            if not tournament.entries.filter(player=player).exists():
                tournament.entries.filter(player=visitor).update(player=player, nickname="")
                tournament.publish()


def _entry_of(tournament: Tournament, player: Player) -> Entry:
    if tournament.is_over:
        raise Refusal("This tournament is over.", status=409)
    if entry := tournament.entries.still_in().filter(player=player).first():
        return entry
    raise Refusal("You are not in this tournament.", status=403)


def _remember_until_it_is_over(visitor: Player, tournament: Tournament) -> None:
    until = tournament.starts_at + timedelta(days=1)
    Player.objects.filter(pk=visitor.pk).exclude(kept_until__gt=until).update(kept_until=until)
