"""People fighting an open brain in a room, and the record of how it did."""

from django.db import transaction
from django.utils.translation import gettext as _

from arena.models import Fighter, Player, Room, Round, Seat
from arena.rooms import actions
from arena.rooms.codes import create_with_new_code
from arena.rooms.locking import locked_room
from arena.rooms.seats import fill_seat
from arena.rounds import input_log
from brains.duels import play_round
from brains.models import Brain, Result, Version
from foundation.concurrency import HeavyWork
from foundation.errors import Refusal

CHECKING_WORK = HeavyWork("checks of brains", may_wait=100)


def challenge(brain: Brain, player: Player) -> Room:
    """A private room with even stats, and the two of them in it."""
    with transaction.atomic():
        new = create_with_new_code(is_public=False, owner=player, settings={"stats": "even"})
        with locked_room(new.pk) as room:
            fill_seat(room, player=player)
            seat(brain, room, player)
    return room


def seat(brain: Brain, room: Room, owner: Player) -> None:
    """Its source goes to whoever hosts, which is why it must be open."""
    if not Brain.objects.active().filter(pk=brain.pk, is_open=True).exists():
        raise Refusal(_("Only an open brain can be fought."), status=403)
    if brain.pet.adult and room.is_public:
        raise Refusal(_("A pet that is tagged nsfw can fight only in a private room."), status=403)
    actions.add_brain(room, owner, brain.current.pk, brain.pet)


def is_in_a_room(version: Version) -> bool:
    fighting = Fighter.objects.filter(brain=version.pk, round__status=Round.Status.RUNNING)
    return Seat.objects.filter(brain=version.pk).exists() or fighting.exists()


def count_round(round_id: str) -> None:
    """A host could press a brain's buttons badly on purpose, so a round counts only if the brain presses them again."""
    round_ = Round.objects.filter(pk=round_id, status=Round.Status.JUDGED).first()
    if round_ is None:
        return
    found = Version.objects.in_bulk(round_.brains.values())
    versions = {slot: found[pk] for slot, pk in round_.brains.items() if pk in found}
    log = input_log.entries(round_.log)
    others = [entry for entry in log if entry[1] not in versions]
    sources = {slot: version.source for slot, version in versions.items()}
    again = CHECKING_WORK.run(play_round, round_.setup, sources, others, round_.rules)["log"]
    if sorted(map(tuple, again)) != sorted(entry for entry in log if entry[1] in versions):
        return
    fighters = list(round_.fighters.all())
    for slot, version in versions.items():
        own = fighters[slot]
        if any(each.fought and not each.bot for each in own.rivals):
            outcome = "win" if own.won else "loss" if any(each.won for each in fighters) else "draw"
            facts = {"version": version, "against_people": True, "outcome": outcome}
            Result.objects.get_or_create(round=round_, slot=slot, defaults=facts)
