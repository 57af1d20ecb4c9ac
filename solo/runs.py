"""Starting and ending a recorded run. Its round has no room, and one epoch.

A daily run is for a board, so it is reported over a socket as it is fought. A gauntlet run is handed in at its end,
so it can pause, and outlasts a lost connection.
"""

import secrets
from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.collection.fighters import choose_fighter, fighter_of
from accounts.models import OwnedPet, User
from arena.engine import CURRENT_RULES, TICK_RATE
from arena.models import Player, Round, player_of
from arena.rooms import visitors
from arena.rounds import hosting, input_log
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
LENT_TO_VISITORS = "multithread"
CLOCKS_DIFFER_BY = 2


@transaction.atomic
def start_stage(who: User | Player, slug: str, owned_pet_id: int | None = None) -> Run:
    """`who` is an account or a visitor. Every run has a new seed, so an earlier run's inputs are of no use in it."""
    if (stage := STAGES.get(slug)) is None:
        raise Refusal(_("The gauntlet has no such stage."), status=404)
    if isinstance(who, User):
        progress, player = progress_of(who), player_of(who)
        copy = fighter_of(who) if owned_pet_id is None else choose_fighter(who, owned_pet_id)
        if copy is None:
            raise Refusal(_("You have no pet that can fight yet."), status=409)
        own, run = Entrant(copy, player), Run(user=who, stage=slug, copy=copy)
    else:
        progress, lent = progress_of(AnonymousUser(), who), pets_for([LENT_TO_VISITORS])[LENT_TO_VISITORS]
        own, run = Entrant(OwnedPet(pet=lent), who, set_stats=PLAIN_STATS), Run(visitor=who, stage=slug)
        visitors.remember_until(Player.objects.filter(pk=who.pk), timezone.now() + visitors.REMEMBERED_FOR)
    if not progress.is_open(stage):
        raise Refusal(_("That stage is locked. Clear the ones before it first."), status=403)
    setup = stage.trial.setup(secrets.randbits(32), own.stats, own.copy.pet.move)
    run.round = _launch(own, stage.trial, setup, CURRENT_RULES)
    run.save(force_insert=True)
    return run


def hand_in(run: Run, presses: Sequence[Sequence[int]], ticks: int) -> None:
    """End a gauntlet run. Each press is a tick and the bits held from then on. Handing it in again does nothing."""
    round_, pressed_at = run.round, [tick for tick, bits in presses]
    if pressed_at != sorted(set(pressed_at)) or any(tick >= ticks for tick in pressed_at):
        raise Refusal(
            "A run’s presses come in order, at most one a tick, and before its last tick."
        )  # English
    if ticks > ((timezone.now() - round_.started_at).total_seconds() + CLOCKS_DIFFER_BY) * TICK_RATE:
        raise Refusal(_("That run has more ticks than have passed since it began."))
    log = b"".join(
        input_log.entry(tick, OWN_SLOT, input_log.from_client(bits, round_.rules)) for tick, bits in presses
    )
    end(round_.pk, hosting.Handover(round_.epoch, log, ticks, over=True))


@transaction.atomic
def start_daily(user: User, day: str) -> Run:
    """`day` is the one that the player's page shows."""
    challenge = todays_challenge()
    if day != challenge.day.isoformat():
        raise Refusal(_("That day’s board has closed."), status=410)
    lent = OwnedPet(pet=pets_for([challenge.lent])[challenge.lent])
    own = Entrant(lent, player_of(user), set_stats=PLAIN_STATS)
    round_ = _launch(own, challenge.trial, challenge.setup, challenge.rules)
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


def _launch(own: Entrant, trial: Trial, setup: Json, rules: int) -> Round:
    RUNS.spend(own.player.pk if own.player else 0)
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
