"""What rounds are fought for. To add a kind, subclass `Kind` and name the class in the setting ROUND_KINDS."""

from django.conf import settings
from django.utils.module_loading import import_string

from arena.engine import Outcome
from arena.models import Round
from foundation.errors import Refusal


class Kind:
    name: str
    """What `Round.kind` stores, and the API shows."""
    plural: str
    """What moderators call rounds of this kind."""
    may_be_rated = False
    gives_experience = True
    is_listed = True
    """On profiles, in `/api/rounds`, and in the list that moderators see first."""

    def settle(self, round_: Round, outcome: Outcome | None) -> None:
        """Pay for a round, inside the transaction of its verdict. A void round has no outcome.

        It runs before `round_settled` is sent, so every receiver sees what it stored.
        """

    def way_back(self, round_: Round) -> tuple[str, str] | None:
        """The path and the name of the page that its replay leads to, if it has one."""
        return None

    def overturn(self, round_: Round) -> None:
        """Undo `settle`, because a moderator voided the round. It runs before `round_overturned` is sent."""


def all_kinds() -> dict[str, Kind]:
    return {kind.name: kind() for kind in map(import_string, settings.ROUND_KINDS)}


def kind_named(name: str) -> Kind:
    if name not in (kinds := all_kinds()):
        raise Refusal(  # English
            f"There is no kind of round named {name!r}. The kinds are {', '.join(kinds)}."
        )
    return kinds[name]


def unlisted_kinds() -> list[str]:
    return [kind.name for kind in all_kinds().values() if not kind.is_listed]
