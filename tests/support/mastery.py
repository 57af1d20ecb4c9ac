"""Verdicts with chosen figures, for tests of what mastery makes of them."""

from dataclasses import dataclass, field

from django.utils import timezone

from accounts.models import OwnedPet, User
from arena.engine import Outcome, Placing
from arena.models import Player, Round, player_of
from arena.rooms import actions
from arena.rounds import input_log, referee
from arena.rounds.launch import Entrant, launch_round
from arena.rounds.locking import locked_round
from arena.rounds.verdict import Verdict
from harness.factories import give_pet, make_pet
from harness.head_start import fight_log
from mastery.models import Mastery
from tests.support import rooms

TOTALS = {"health": 100, "maxHealth": 200, "lost": 100, "blocks": 0, "slams": 0, "revives": 0, "stars": 0}
OUT_AT = 1000


@dataclass
class Part:
    """`who` is an account, a visitor or a bot's level."""

    who: object
    team: int | None = None
    copy: OwnedPet | None = None
    damage: int = 100
    knockouts: int = 0
    keys: int = 1
    leaves: bool = False
    lies: bool = False
    totals: dict = field(default_factory=dict)

    def entrant(self):
        if isinstance(self.who, User):
            return Entrant(self.copy or copy_of(self.who), player_of(self.who), team=self.team)
        player, bot = (self.who, None) if isinstance(self.who, Player) else (None, self.who)
        return Entrant(OwnedPet(pet=make_pet()), player, bot, self.team)


def idle(who, **more):
    return Part(who, damage=0, **more)


def copy_of(user):
    return user.collection.order_by("pk").first() or give_pet(user)


def fight(*parts, ticks=3000, **options):
    """A judged round that the first fighter's side won."""
    parts = [each if isinstance(each, Part) else Part(each) for each in parts]
    return settle(
        launch_round([each.entrant() for each in parts], **{"arena": "ring"} | options), parts, ticks
    )


def settle(round_, parts, ticks=3000, trial=None, winner=0):
    team = parts[winner].team
    won = [slot == winner or (team is not None and each.team == team) for slot, each in enumerate(parts)]
    outcome = Outcome(
        winner=None,
        ticks=ticks,
        fighters=tuple(
            Placing(2 - has_won, each.damage, each.knockouts, None if has_won else OUT_AT)
            for each, has_won in zip(parts, won, strict=True)
        ),
        state="",
        winners=tuple(slot for slot, has_won in enumerate(won) if has_won),
        health_lost=(100,) * len(parts),
        trial=trial or {},
        totals=tuple(TOTALS | each.totals for each in parts),
    )
    log = b"".join(input_log.entry(0, slot, 1) * each.keys for slot, each in enumerate(parts))
    log += b"".join(
        input_log.forfeit(OUT_AT - 1, slot, round_.rules) for slot, each in enumerate(parts) if each.leaves
    )
    liars = {slot for slot, each in enumerate(parts) if each.lies}
    with locked_round(round_.pk) as locked:
        locked.ended_at, locked.ended_by = timezone.now(), 0
        referee._settle(locked, Verdict(outcome, log, True, liars, round_.rules))
    return Round.objects.get(pk=round_.pk)


def knock_out(room, owner):
    """A real duel, through the rules and the referee, that the room's owner wins."""
    rooms.act(room, actions.launch, owner)
    room.round.setup["seed"] = 1
    room.round.save()
    rooms.end_epoch(room, *fight_log(room.round, 0, 1, health=0), over=True)
    referee.judge(room.round_id)
    return Round.objects.get(pk=room.round_id)


def record_of(user):
    """Rounds, wins, knockouts and experience, of the account's first pet."""
    rows = Mastery.objects.filter(copy=copy_of(user))
    return rows.values_list("rounds", "wins", "knockouts", "experience").first()


def earned_by(user):
    """Each slug, with the id of the round that earned it."""
    return dict(user.achievements.values_list("achievement", "performance__round"))
