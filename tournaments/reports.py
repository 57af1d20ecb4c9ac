from accounts.models import User
from foundation.errors import Refusal
from tournaments.models import NameReport, Tournament


def report_name(tournament: Tournament, entry_id: int | None, reporter: User | None) -> None:
    """Without an entry, it is the tournament's own name. A name is filed once, however many people report it."""
    entry = tournament.entries.filter(pk=entry_id or 0).first()
    if entry_id and entry is None:
        raise Refusal("That entrant is no longer in this tournament.", status=404)
    name = (entry or tournament).name
    if not tournament.reports.filter(entry=entry, name=name).exists():
        NameReport.objects.create(tournament=tournament, entry=entry, name=name, reporter=reporter)
