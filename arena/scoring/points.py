"""Pays the winners of a round, and takes the points back if a moderator voids it."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Sum
from django.utils import timezone, translation

from accounts.models import PointsEntry, User
from accounts.points import credit_win, reverse
from arena.models import Fighter, Round
from arena.scoring.awards import Beaten, award_for
from pets.counting import ESTABLISHED_AFTER

LONGEST_NOTE = 400


def pay_winners(round_: Round) -> None:
    fighters = list(round_.fighters.all())
    # In one order everywhere, because each payment locks an account.
    for winner in sorted((each for each in fighters if each.won), key=lambda each: each.user_id or 0):
        pay(winner, fighters)


def take_back(round_: Round) -> None:
    for user_id in (
        round_.fighters.filter(won=True, user__isnull=False).order_by("user").values_list("user", flat=True)
    ):
        reverse(user_id, _reference(round_.pk))


def pay(winner: Fighter, fighters: Sequence[Fighter]) -> int:
    """Credit a win inside the transaction that settles its round, and return the points."""
    # The lock keeps two rounds that end together within the day's limits.
    user = User.objects.select_for_update(no_key=True).filter(pk=winner.user_id or 0, is_active=True).first()
    if user is None:
        return 0
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    # Voided wins stay in these counts, so that a moderator's decision never renews an allowance.
    won_today = user.fights.filter(won=True, round__ended_at__gte=midnight).exclude(round=winner.round_id)
    # First place without a win is a teammate who forfeited, and was not beaten.
    losers = Fighter.objects.filter(round__in=won_today.values("round"), won=False).exclude(place=1)
    sparring = user.ledger.filter(kind=PointsEntry.Kind.SPARRING, earned_at__gte=midnight)
    with translation.override(user.language):
        award = award_for(
            _beaten(winner, fighters, Counter(losers.values_list("user", flat=True))),
            sparring.aggregate(total=Sum("amount", default=0))["total"],
            won_today.aggregate(total=Sum("points_from_new_accounts", default=0))["total"],
            was_carried=bool(winner.teammates) and not winner.fought,
        )
    credit_win(user.pk, award.amount, award.kind, _reference(winner.round_id))
    winner.points, winner.points_note = award.amount, award.note[:LONGEST_NOTE]
    winner.points_from_new_accounts = award.from_new_accounts
    winner.save(update_fields=["points", "points_note", "points_from_new_accounts"])
    return award.amount


def _beaten(winner: Fighter, fighters: Sequence[Fighter], earlier_wins: Counter[int]) -> list[Beaten]:
    people = [each for each in fighters if not each.bot and not each.is_on_the_side_of(winner)]
    accounts = User.objects.filter(pk__in=[each.user_id for each in people if each.user_id])
    old_enough = accounts.filter(date_joined__lte=timezone.now() - ESTABLISHED_AFTER)
    established = set(old_enough.filter(emailaddress__verified=True).values_list("pk", flat=True))
    return [
        Beaten(earlier_wins[each.user_id or 0], bool(each.user_id), each.fought, each.user_id in established)
        for each in people
    ]


def _reference(round_id: str) -> str:
    return f"round {round_id}"
