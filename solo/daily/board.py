"""A challenge's board: each active account's best win, by score. Ties share a rank."""

from collections.abc import Sequence

from django.db.models import QuerySet

from solo.models import Challenge, Run

BEST_FIRST = ("-score", "judged_at")


def entries(challenge: Challenge) -> QuerySet[Run]:
    return (
        challenge.runs.filter(is_best=True, user__is_active=True).select_related("user").order_by(*BEST_FIRST)
    )


def rank_of(challenge: Challenge, score: int) -> int:
    return entries(challenge).filter(score__gt=score).count() + 1


def with_ranks(challenge: Challenge, runs: Sequence[Run], offset: int) -> list[tuple[int, Run]]:
    """For the part of the board that starts `offset` places from the top."""
    rows: list[tuple[int, Run]] = []
    for place, run in enumerate(runs, start=offset + 1):
        if not rows:
            rank = rank_of(challenge, run.score)
        elif run.score != rows[-1][1].score:
            rank = place
        rows.append((rank, run))
    return rows


def choose_best(challenge: Challenge, user_id: int) -> None:
    """Call it with the account locked, whenever one of its runs has gained or lost a score."""
    own = challenge.runs.filter(user=user_id)
    own.filter(is_best=True).update(is_best=False)
    if best := own.filter(stars__gt=0).order_by(*BEST_FIRST).first():
        own.filter(pk=best.pk).update(is_best=True)
