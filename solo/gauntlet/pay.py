"""A stage's first clear pays a few points, and adds no win."""

from accounts.models import PointsEntry
from accounts.points import credit, reverse
from solo.gauntlet.stages import FIRST_CLEAR_PAYS
from solo.models import Run


def pay_first_clear(run: Run) -> int:
    """Call it with the account locked. A payment that a moderator took back is not made again."""
    if run.user is None or run.user.ledger.filter(reference=_reference(run)).exists():
        return 0
    credit(run.user.pk, FIRST_CLEAR_PAYS, PointsEntry.Kind.BONUS, _reference(run))
    return FIRST_CLEAR_PAYS


def take_back(run: Run) -> None:
    if run.points and run.user_id:
        reverse(run.user_id, _reference(run))


def _reference(run: Run) -> str:
    return f"stage {run.stage}"
