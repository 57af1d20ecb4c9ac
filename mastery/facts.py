"""What one account did in a judged round, from the referee's replay and the stored rows alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from arena.kinds import kind_named
from arena.models import Fighter, Round
from arena.models.rooms import BotLevel
from arena.rounds import input_log
from solo.models import Run
from tournaments.models import MatchRound

# Either shows that somebody was playing. A player who walks up to a foe with attack held changes few keys.
LEAST_DAMAGE = 30
LEAST_KEY_CHANGES = 10


@dataclass(frozen=True)
class Facts:
    fighter: Fighter
    took_part: bool
    """They played, and neither left nor fouled."""
    foes: Sequence[Fighter]
    """The bots of the other sides, and the people there who took part."""
    rival_count: int
    """Everyone on the other sides, idle or not."""
    has_teammates: bool
    totals: Mapping[str, int]
    """See `arena.engine.Outcome.totals`."""
    run: Run | None
    final_of: int
    """If the round is of a tournament's final, how many players came to that tournament."""

    @property
    def round(self) -> Round:
        return self.fighter.round

    @property
    def won(self) -> bool:
        """Against somebody who fought back."""
        return self.fighter.won and bool(self.foes)

    @property
    def won_in_a_room(self) -> bool:
        return self.won and self.run is None

    @property
    def people(self) -> list[Fighter]:
        return [each for each in self.foes if not each.bot]

    @property
    def beat_people(self) -> bool:
        return self.won and bool(self.people)

    @property
    def skilled_foes(self) -> int:
        """People, and a room's normal and hard bots. A trial's roles can make any bot a pushover."""
        return (
            sum(each.bot not in (BotLevel.EASY, BotLevel.BRAIN) for each in self.foes)
            if self.run is None
            else 0
        )

    @property
    def is_duel(self) -> bool:
        return self.rival_count == 1 and not self.has_teammates

    @property
    def knockouts(self) -> int:
        """Less any that may have been of an idle player."""
        return max(0, self.fighter.knockouts - (self.rival_count - len(self.foes)))


def facts_of(round_: Round, totals: Sequence[Mapping[str, int]]) -> list[Facts]:
    """One for each account in the round. A run that was abandoned or disallowed has none."""
    fighters = list(round_.fighters.all())
    run = Run.objects.filter(round=round_).first()
    if not kind_named(round_.kind).gives_experience or (run and run.note):
        return []
    active = {0} if run and run.is_cleared else _active_slots(round_, fighters)
    final_of = 0 if run else _final_of(round_)
    return [
        Facts(
            fighter=own,
            took_part=own.slot in active,
            foes=[each for each in rivals if each.bot or each.slot in active],
            rival_count=len(rivals),
            has_teammates=len(fighters) > 1 + len(rivals),
            totals=totals[own.slot] if totals else {},
            run=run,
            final_of=final_of,
        )
        for own in fighters
        if own.user_id
        for rivals in [[each for each in fighters if not each.is_on_the_side_of(own)]]
    ]


def _active_slots(round_: Round, fighters: Sequence[Fighter]) -> set[int]:
    """`left` and `fought` are not used, because the rounds of release 1.0.0 lack them."""
    changes = Counter(slot for _, slot, bits in input_log.entries(round_.log) if bits)
    forfeits = set(input_log.forfeits(round_.log, round_.rules))
    had_blows = any(each.damage for each in fighters)
    return {
        each.slot
        for each in fighters
        if had_blows and not each.foul and ((each.out_tick or 0) - 1, each.slot) not in forfeits
        if each.damage >= LEAST_DAMAGE or changes[each.slot] >= LEAST_KEY_CHANGES
    }


def _final_of(round_: Round) -> int:
    final = MatchRound.objects.filter(round=round_, match__is_final=True).select_related("match__tournament")
    return next((each.match.tournament.entries.filter(has_come=True).count() for each in final), 0)
