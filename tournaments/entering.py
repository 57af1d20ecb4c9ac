"""Entering a tournament, choosing a pet for it, and withdrawing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.models import User
from accounts.signals import account_leaving
from arena.models import Player
from arena.rooms import settings, visitors
from arena.rooms.seat_pets import pet_to_borrow, random_pet
from arena.signals import visitor_signed_in
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from tournaments import bracket
from tournaments.locking import changing_matches, locked_tournament
from tournaments.models import MOST_ENTRANTS, Contender, Entry, Tournament

# Each of these redraws the page for everyone who is looking at it.
CHANGES = RateLimit("changes to your entry", allowed=30, seconds=300)
# A visitor is remembered only by their session, which does not last for long.
VISITORS_ENTER_WITHIN = timedelta(days=7)


def why_no_visitors(tournament: Tournament) -> str:
    if settings.values(tournament.any_room)["entry"] != "anyone":
        return _("This tournament is for accounts only.")
    if tournament.starts_at - timezone.now() > VISITORS_ENTER_WITHIN:
        days = VISITORS_ENTER_WITHIN.days
        return _("Visitors can enter only in the last %(days)s days before the start.") % {"days": days}
    return ""


def enter(tournament_id: str, player: Player) -> Entry:
    """It also brings somebody back into a Swiss tournament that is under way."""
    CHANGES.spend(player.pk)
    with _while_open(player), locked_tournament(tournament_id) as tournament:
        entry = tournament.entries.filter(player=player).first()
        if entry and entry.gone == Entry.Gone.REMOVED:
            raise Refusal(_("The organiser removed you from this tournament."), status=403)
        if entry and not entry.gone and not entry.is_away:
            return entry
        if not tournament.takes_entries or (entry and entry.gone and entry.seed):
            raise Refusal(_("Entries have closed. You can still watch."), status=409)
        if player.is_visitor and (reason := why_no_visitors(tournament)):
            raise Refusal(reason, status=403)
        if tournament.entries.still_in().exclude(player=player).count() >= MOST_ENTRANTS:
            raise Refusal(
                _("This tournament is full: it has %(count)s entrants.") % {"count": MOST_ENTRANTS},
                status=409,
            )
        entry = entry or Entry(tournament=tournament, player=player)
        entry.gone, entry.is_away, entry.nickname = "", False, player.nickname
        if tournament.status == Tournament.Status.RUNNING and entry.seed is None:
            entry.seed = tournament.entries.aggregate(last=Max("seed", default=0))["last"] + 1
        if player.user is None and entry.pet is None:
            entry.pet, entry.borrows = (
                random_pet(list(tournament.entries.exclude(pet=None).values_list("pet", flat=True))),
                True,
            )
        elif player.user and not entry.borrows and (owned := fighter_of(player.user)):
            entry.pet = owned.pet
        entry.save()
        # Only their own row, because another visitor may hold theirs while they wait for the tournament.
        visitors.remember_until(
            Player.objects.filter(pk=player.pk), tournament.starts_at + visitors.REMEMBERED_FOR
        )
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
        _drop_out(tournament, _entry_of(tournament, player))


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
    """A visitor who signs in keeps their entries and their titles. If the account has an entry too, one remains."""
    theirs = Tournament.objects.filter(entries__player=visitor)
    for tournament_id in theirs.order_by("pk").values_list("pk", flat=True):
        with changing_matches(tournament_id) as tournament:
            as_visitor = tournament.entries.get(player=visitor)
            as_account = tournament.entries.filter(player=player).first()
            if as_account and not _is_further(as_visitor, as_account):
                _drop_out(tournament, as_visitor)
                continue
            if as_account:
                as_account.player, as_account.nickname = None, ""
                as_account.save(update_fields=["player", "nickname"])
                _drop_out(tournament, as_account)
            tournament.entries.filter(pk=as_visitor.pk).update(player=player, nickname="")
            bracket.review_trophy(tournament)


def _is_further(one: Entry, other: Entry) -> bool:
    """Nobody whom the organiser removed comes back this way."""

    def standing(entry: Entry) -> tuple[bool, ...]:
        is_beaten = Contender.objects.filter(entry=entry, rank__isnull=False, goes_on=False).exists()
        return entry.gone == Entry.Gone.REMOVED, not entry.gone, not is_beaten

    return standing(one) > standing(other)


def _drop_out(tournament: Tournament, entry: Entry) -> None:
    if entry.gone or tournament.is_over:
        return
    # A report on their name, and what a moderator did about it, must outlast a withdrawal.
    if tournament.status == Tournament.Status.OPEN and not tournament.reports.filter(entry=entry).exists():
        entry.delete()
    else:
        entry.gone = Entry.Gone.WITHDREW
        entry.save(update_fields=["gone"])
        bracket.advance(tournament)


@contextmanager
def _while_open(player: Player) -> Iterator[None]:
    """An account that is being deleted or suspended is withdrawn from everything, so it must enter nothing more."""
    with transaction.atomic():
        account = User.objects.select_for_update(no_key=True).filter(pk=player.user_id or 0, is_active=True)
        if player.user_id and not account.first():
            raise Refusal(_("This account has been closed."), status=403)
        yield


def _entry_of(tournament: Tournament, player: Player) -> Entry:
    if tournament.is_over:
        raise Refusal(_("This tournament is over."), status=409)
    if entry := tournament.entries.still_in().filter(player=player).first():
        return entry
    raise Refusal(_("You are not in this tournament."), status=403)


def remember_visitors(tournament: Tournament) -> None:
    entrants = Player.objects.filter(tournament_entries__tournament=tournament)
    visitors.remember_until(entrants, tournament.starts_at + visitors.REMEMBERED_FOR)
