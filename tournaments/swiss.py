"""A Swiss tournament: nobody is knocked out, and each stage pairs those with like records."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tournaments import plans
from tournaments.models import Contender, Entry, Match, Tournament
from tournaments.models.tournaments import FEWEST_STAGES


@dataclass
class Record:
    entry: Entry
    wins: int = 0
    played: int = 0
    rivals: list[int] = field(default_factory=list)
    rivals_wins: int = 0
    """The first tiebreak, which chess calls Buchholz."""
    margin: int = 0
    """The second: rounds won less rounds lost."""

    @property
    def losses(self) -> int:
        return self.played - self.wins


def stages_for(entrants: int) -> int:
    """Enough to leave one entrant unbeaten at most."""
    return max(FEWEST_STAGES, (entrants - 1).bit_length())


def table(entries: Iterable[Entry], matches: Iterable[Match]) -> list[Record]:
    """Best first. The matches need their contenders."""
    records = {entry.pk: Record(entry) for entry in entries}
    for match in (each for each in matches if each.status == Match.Status.DONE):
        contenders = list(match.contenders.all())
        for contender in contenders:
            if record := records.get(contender.entry_id or 0):
                others = [each for each in contenders if each is not contender]
                record.wins, record.played = record.wins + contender.goes_on, record.played + 1
                record.rivals += [each.entry_id for each in others if each.entry_id]
                record.margin += contender.wins - sum(each.wins for each in others)
    for record in records.values():
        record.rivals_wins = sum(records[rival].wins for rival in record.rivals if rival in records)
    return sorted(
        records.values(),
        key=lambda each: (
            -each.wins,
            not each.entry.has_come,
            -each.rivals_wins,
            -each.margin,
            each.entry.seed,
        ),
    )


def add_stage(tournament: Tournament, matches: Sequence[Match]) -> bool:
    """Once `matches` are all done. False after the last stage, or if it would make somebody meet a rival again."""
    phase = matches[-1].phase + 1 if matches else 0
    if phase >= (tournament.stages or 0):
        return False
    standing = (each.entry for each in table(tournament.entries.exclude(seed=None), matches))
    present = [entry.pk for entry in standing if entry.player_id and not entry.gone and not entry.is_away]
    if phase == 0:  # The top half meets the bottom half, so that the best two meet late.
        half = (len(present) + 1) // 2
        present.sort(key={pk: (rank % half, rank) for rank, pk in enumerate(present)}.__getitem__)
    groups = [[each.entry_id or 0 for each in match.contenders.all()] for match in matches]
    met = {meeting for group in groups for meeting in plans.meetings_in(group)}
    if (stage := plans.swiss_stage(present, met)) is None:
        return False
    made = Match.objects.bulk_create(
        Match(
            tournament=tournament,
            phase=phase,
            row=row,
            name=f"Stage {phase + 1}, match {row + 1}",
            advancing=1,
        )
        for row in range(len(stage))
    )
    Contender.objects.bulk_create(
        Contender(match=match, entry_id=pk) for match, group in zip(made, stage, strict=True) for pk in group
    )
    return True
