"""What a round's log and samples come to. This only reads: the referee stores it."""

from dataclasses import dataclass, replace

from arena import engine
from arena.models import Round
from arena.rounds import input_log, samples


@dataclass(frozen=True)
class Verdict:
    outcome: engine.Outcome
    log: bytes
    """The log that replays to this outcome."""
    reaches_the_end: bool
    """Whether the round was over by the last tick that a host reported."""
    liars: set[int]
    rules: int

    def fought(self, slot: int) -> bool:
        """They pressed a key, and dealt damage or were hurt in a round where somebody did."""
        entries, placings = input_log.entries(self.log), self.outcome.fighters
        played = any(
            by == slot and bits and not input_log.is_forfeit(bits, self.rules) for _, by, bits in entries
        )
        was_hurt = self.outcome.health_lost[slot] > 0 and any(each.damage for each in placings)
        return played and (placings[slot].damage > 0 or was_hurt)

    def went_out_by_forfeit(self, slot: int) -> bool:
        out_tick = self.outcome.fighters[slot].out_tick or 0
        return (out_tick - 1, slot) in input_log.forfeits(self.log, self.rules)


def verdict_on(round_: Round) -> Verdict:
    """Raises Refusal if the round cannot be replayed."""
    log, rules = bytes(round_.log), round_.rules
    outcome = engine.replay(rules, round_.setup, input_log.entries(log), samples.ticks_of(round_.samples))
    reaches_the_end = outcome.ticks <= round_.ticks
    liars = samples.liars(round_.samples, outcome.snapshots)

    # A liar who would win forfeits just before the end instead, so that the replay shows the true winner.
    # So does somebody who was gone when a host played the round to its end.
    gone = (
        round_.fighters.filter(forfeited_at__lte=round_.ended_at)
        if round_.ended_at and round_.ended_by is not None
        else []
    )
    unpunished = liars | ({each.slot for each in gone} - input_log.forfeited_slots(log, rules))
    while winning := sorted(unpunished.intersection(outcome.winners)):
        unpunished.remove(winning[0])
        log = input_log.with_forfeit(log, max(0, outcome.ticks - 2), winning[0], rules)
        outcome = engine.replay(rules, round_.setup, input_log.entries(log))
    # A team can win without its liar, and without somebody who left after they were knocked out.
    barred = liars | {slot for tick, slot in input_log.forfeits(log, rules) if tick < outcome.ticks}
    outcome = replace(outcome, winners=tuple(slot for slot in outcome.winners if slot not in barred))
    return Verdict(outcome, log, reaches_the_end, liars, rules)
