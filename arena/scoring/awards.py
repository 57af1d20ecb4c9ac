"""What a win is worth. Pure: `points.py` looks up the day's record, and pays."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import PointsEntry

WIN = 100
EACH_FURTHER_PERSON = 25
SPARRING_WIN = 10
SPARRING_A_DAY = 100
WINS_A_DAY_OVER_ONE_PERSON = 5
FROM_NEW_ACCOUNTS_A_DAY = 500
CARRIED = gettext_noop("A team’s win that you did not fight for pays like beating a bot.")


@dataclass(frozen=True)
class Beaten:
    earlier_wins: int
    """How often the winner had already beaten this person today."""
    has_account: bool = True
    fought: bool = True
    is_established: bool = True

    @property
    def why_not_counted(self) -> str:
        if not self.has_account:
            return _("A visitor counts as a bot.")
        if not self.fought:
            return _("Beating somebody who did not fight pays like beating a bot.")
        if self.earlier_wins >= WINS_A_DAY_OVER_ONE_PERSON:
            return _("Beating one person more than %(most)s times in a day pays like beating a bot.") % {
                "most": WINS_A_DAY_OVER_ONE_PERSON
            }
        return ""


@dataclass(frozen=True)
class Award:
    amount: int
    kind: PointsEntry.Kind
    from_new_accounts: int
    note: str
    """Why it is not more, in the current language."""


def award_for(
    beaten: Sequence[Beaten], sparring_today: int, from_new_accounts_today: int, *, was_carried: bool = False
) -> Award:
    """`was_carried` says that the winner's team won without their fighting."""
    reasons = [_(CARRIED) if was_carried else each.why_not_counted for each in beaten]
    counted = [each for each, reason in zip(beaten, reasons, strict=True) if not reason]
    notes = list(dict.fromkeys(filter(None, reasons)))
    from_established = for_people(sum(each.is_established for each in counted))
    uncapped = for_people(len(counted)) - from_established
    from_new = max(0, min(uncapped, FROM_NEW_ACCOUNTS_A_DAY - from_new_accounts_today))
    if from_new < uncapped:
        notes.append(
            _("Beating new or unconfirmed accounts pays up to %(most)s points a day.")
            % {"most": FROM_NEW_ACCOUNTS_A_DAY}
        )
    if amount := from_established + from_new:
        return Award(amount, PointsEntry.Kind.FULL, from_new, " ".join(notes))
    notes.append(
        _("A win over bots pays %(points)s points, up to %(most)s a day.")
        % {"points": SPARRING_WIN, "most": SPARRING_A_DAY}
    )
    amount = max(0, min(SPARRING_WIN, SPARRING_A_DAY - sparring_today))
    return Award(amount, PointsEntry.Kind.SPARRING, 0, " ".join(notes))


def for_people(count: int) -> int:
    return WIN + EACH_FURTHER_PERSON * (count - 1) if count else 0
