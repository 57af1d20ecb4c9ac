"""What a win is worth."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db.models import Sum
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import PointsEntry, User
from accounts.points import credit_win
from arena.models import Fighter, Round
from arena.signals import round_settled

WIN = 100
EACH_FURTHER_PERSON = 25
SPARRING_WIN = 10
SPARRING_A_DAY = 100
WINS_A_DAY_OVER_ONE_PERSON = 5


def award(earlier_wins: Sequence[int], sparring_today: int) -> tuple[int, PointsEntry.Kind]:
    """`earlier_wins` has, for each person beaten, how often the winner had already beaten them today."""
    if any(wins < WINS_A_DAY_OVER_ONE_PERSON for wins in earlier_wins):
        return WIN + EACH_FURTHER_PERSON * (len(earlier_wins) - 1), PointsEntry.Kind.FULL
    return max(0, min(SPARRING_WIN, SPARRING_A_DAY - sparring_today)), PointsEntry.Kind.SPARRING


@receiver(round_settled)
def pay_winners(**signal: Any) -> None:
    round_: Round = signal["round"]
    if round_.kind != Round.Kind.ROOM:
        return
    fighters = list(round_.fighters.all())
    # In one order everywhere, because each payment locks an account.
    for winner in sorted((each for each in fighters if each.won), key=lambda each: each.user_id or 0):
        winner.points = pay(winner, fighters)
        winner.save(update_fields=["points"])


def pay(winner: Fighter, fighters: Sequence[Fighter]) -> int:
    """Credit a win inside the transaction that settles its round, and return the points."""
    # The lock keeps two rounds that end together within the day's limits.
    user = User.objects.select_for_update(no_key=True).filter(pk=winner.user_id or 0, is_active=True).first()
    if user is None:
        return 0
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    won_today = user.fights.filter(won=True, round__ended_at__gte=midnight).exclude(round=winner.round_id)
    losers = Fighter.objects.filter(round__in=won_today.values("round"), won=False)
    beaten = Counter(losers.values_list("user", flat=True))
    sparring = user.ledger.filter(kind=PointsEntry.Kind.SPARRING, earned_at__gte=midnight)
    amount, kind = award(
        [beaten[each.user_id] for each in fighters if each.user_id and not each.is_on_the_side_of(winner)],
        sparring.aggregate(total=Sum("amount", default=0))["total"],
    )
    credit_win(user.pk, amount, kind, reference=f"round {winner.round_id}")
    return amount
