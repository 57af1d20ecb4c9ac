"""Voiding rounds that were arranged or cheated. Their points come back off through the ledger."""

from django.db import transaction

from accounts.models import User
from arena.models import Round
from arena.rounds.referee import overturn
from foundation.errors import Refusal
from moderation import audit, tasks
from moderation.models import AuditEntry
from moderation.suspensions import outranks


def may_void(moderator: User, round_: Round) -> bool:
    return all(outranks(moderator, user) for user in _winners(round_))


@transaction.atomic
def void_round(round_: Round, moderator: User, *, reason: str) -> None:
    reason = audit.checked_reason(reason, required=True)
    if not may_void(moderator, round_):
        raise Refusal(
            f"{round_} was won by you or by staff, so a superuser must decide.", status=403
        )  # English
    if not overturn(round_.pk):
        raise Refusal(f"{round_} has no result to void.", status=409)  # English
    subjects: list[User | Round] = [*_winners(round_)]
    for subject in subjects or [round_]:
        entry = audit.record(AuditEntry.Action.ROUND_VOIDED, moderator, subject, reason, round=round_.pk)
        tasks.queue_on_commit(tasks.email_decision, entry.pk)


@transaction.atomic
def void_wins(user: User, moderator: User, *, reason: str) -> None:
    """An account can have thousands, so a worker goes through them."""
    reason = audit.checked_reason(reason, required=True)
    if not outranks(moderator, user):
        raise Refusal(f"{user.handle} is you or is staff, so a superuser must decide.", status=403)  # English
    entry = audit.record(AuditEntry.Action.WINS_VOIDED, moderator, user, reason, wins=user.wins)
    # Not `queue_on_commit`: if this cannot be queued, the moderator must hear of it.
    transaction.on_commit(lambda: tasks.void_wins.delay(entry.pk))
    tasks.queue_on_commit(tasks.email_decision, entry.pk)


def _winners(round_: Round) -> list[User]:
    return [fighter.user for fighter in round_.fighters.all() if fighter.won and fighter.user]
