"""Starting and ending a recorded run. Its round has no room and one epoch, which the run's own socket hosts."""

import secrets

from django.db import transaction
from django.utils import timezone

from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.models import OwnedPet, User
from arena.engine import CURRENT_RULES
from arena.models import Round, player_of
from arena.rounds import hosting
from arena.rounds.launch import Entrant, launch_round
from arena.rounds.locking import locked_round
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from solo.casting import pets_for
from solo.daily.challenges import todays_challenge
from solo.gauntlet.progress import progress_of
from solo.gauntlet.stages import STAGES
from solo.models import Run
from solo.results import SoloRun
from solo.trials import OWN_SLOT, PLAIN_STATS, Json, Trial

# Each run costs the referee a replay.
RUNS = RateLimit("attempts", allowed=60, seconds=600)
HOST_PROCESS = "solo"


@transaction.atomic
def start_stage(user: User, slug: str, owned_pet_id: int | None = None) -> Run:
    """Every run of a stage has a new seed, so an earlier run's inputs are of no use in it."""
    if (stage := STAGES.get(slug)) is None:
        raise Refusal("The gauntlet has no such stage.", status=404)
    if not progress_of(user).is_open(stage):
        raise Refusal("That stage is locked. Clear the ones before it first.", status=403)
    copy = fighter_of(user) if owned_pet_id is None else choose_fighter(user, owned_pet_id)
    if copy is None:
        raise Refusal("You have no pet that can fight yet.", status=409)
    setup = stage.trial.setup(secrets.randbits(32), copy.stats, copy.pet.move)
    round_ = _launch(user, Entrant(copy, player_of(user)), stage.trial, setup, CURRENT_RULES)
    return Run.objects.create(round=round_, user=user, stage=slug, copy=copy)


@transaction.atomic
def start_daily(user: User, day: str) -> Run:
    """`day` is the one that the player's page shows."""
    challenge = todays_challenge()
    if day != challenge.day.isoformat():
        raise Refusal("That day’s board has closed. Open today’s challenge.", status=410)
    lent = OwnedPet(pet=pets_for([challenge.lent])[challenge.lent])
    own = Entrant(lent, player_of(user), set_stats=PLAIN_STATS)
    round_ = _launch(user, own, challenge.trial, challenge.setup, challenge.rules)
    return Run.objects.create(round=round_, user=user, challenge=challenge)


def end(round_id: str, handover: hosting.Handover) -> None:
    """Send the run to the referee. Nobody else can host it, so one that stopped short is forfeited."""
    with locked_round(round_id) as round_:
        if round_.status != Round.Status.RUNNING:
            return
        hosting.close(round_, handover)
        if round_.status == Round.Status.RUNNING:
            round_.fighters.filter(slot=OWN_SLOT).update(forfeited_at=timezone.now())
            hosting.finish_from_log(round_)


def _launch(user: User, own: Entrant, trial: Trial, setup: Json, rules: int) -> Round:
    RUNS.spend(user.pk)
    pets = pets_for(member.pet for member in trial.cast)
    teams = [entry.get("team") for entry in setup["fighters"]]
    bots = [
        Entrant(OwnedPet(pet=pets[member.pet]), bot=member.level, team=team, set_stats=PLAIN_STATS)
        for member, team in zip(trial.cast, teams[1:], strict=True)
    ]
    own = Entrant(own.copy, own.player, team=teams[OWN_SLOT], set_stats=own.set_stats)
    round_ = launch_round([own, *bots], kind=SoloRun.name, rules=rules, arena=trial.arena_name)
    round_.setup, round_.epoch, round_.host_slot, round_.host_process = setup, 1, OWN_SLOT, HOST_PROCESS
    round_.save()
    return round_
