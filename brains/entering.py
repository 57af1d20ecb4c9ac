"""What an owner does with a brain: test it, submit it, go back to a version, open it and delete it."""

from contextlib import suppress
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.db.models import Max
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.collection.fighters import fighter_of
from accounts.models import OwnedPet, User
from accounts.signals import account_leaving
from arena.engine import CURRENT_RULES
from arena.models import Seat
from arena.rooms.locking import RoomClosed, locked_room
from brains import quotas
from brains.duels import BOTS, Contender, Json, play_duels, rival_named
from brains.house import BOSSES
from brains.models import FIRST_RATING, LONGEST_MODEL, Brain, Version
from brains.reports import summarise
from brains.sandbox import check_loads
from brains.tasks import wake_ladder
from foundation.concurrency import HeavyWork
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets.format import clean_text
from pets.moves import MOVES

TESTS = RateLimit("tests of brains", allowed=quotas.TESTS_AN_HOUR, seconds=3600)
VERSIONS = RateLimit("versions of brains", allowed=quotas.VERSIONS_A_DAY, seconds=86_400)
TEST_WORK = HeavyWork("tests of brains", may_wait=3)
# Apart from the tests, so that a submission waits for none.
LOAD_WORK = HeavyWork("submitted brains", may_wait=8)


def run_test(owner: User, source: str, against: str, rounds: int, seed: int, move: str) -> Json:
    if (rival := rival_named(against)) is None:
        raise Refusal(f"against is one of {', '.join([*BOSSES, *BOTS])}.")  # English
    if move and move not in MOVES:
        raise Refusal(f"move is one of {', '.join(MOVES)}.")  # English
    if not 1 <= rounds <= quotas.ROUNDS_A_TEST:
        raise Refusal(f"rounds is from 1 to {quotas.ROUNDS_A_TEST}.")  # English
    TESTS.spend(owner.pk)
    TEST_WORK.run(check_loads, source)
    return summarise(TEST_WORK.run(play_duels, Contender(source, move=move), rival, seed, range(rounds)))


def submit(
    owner: User, source: str, *, copy_id: int | None = None, model: str = "", fork_of: str = ""
) -> Brain:
    """Sending a brain's current file again makes no new version."""
    copy, model = _copy_for(owner, copy_id), clean_text(model)
    if len(model) > LONGEST_MODEL:
        raise Refusal(
            _("The model’s name has %(length)s characters; the limit is %(limit)s.")
            % {"length": intcomma(len(model)), "limit": LONGEST_MODEL}
        )
    VERSIONS.spend(owner.pk)
    LOAD_WORK.run(check_loads, source)
    with transaction.atomic():
        User.objects.lock(owner.pk)
        brain = Brain.objects.filter(copy=copy).first() or _new_brain(owner, copy)
        _require_standing(brain)
        brain.forked_from = (
            Brain.objects.visible().filter(pk=fork_of, is_open=True).first() or brain.forked_from
        )
        if brain.version and brain.version.source == source:
            Version.objects.filter(pk=brain.version.pk).update(model=model or brain.version.model)
        else:
            brain.version = brain.versions.create(
                number=brain.versions.aggregate(last=Max("number", default=0))["last"] + 1,
                source=source,
                model=model,
                rules=CURRENT_RULES,
                rating=brain.version.rating if brain.version else FIRST_RATING,
            )
        brain.save(update_fields=["version", "forked_from"])
        wake_ladder()
    return brain


def _copy_for(owner: User, copy_id: int | None) -> OwnedPet:
    if copy_id is None:
        newest = Brain.objects.active().filter(owner=owner).order_by("-created_at").first()
        copy = newest.copy if newest else fighter_of(owner)
    else:
        copy = owner.collection.playable().filter(pk=copy_id).first()
    if copy is None:
        raise Refusal(_("You have no such pet, or it cannot fight."), status=404)
    return copy


def _new_brain(owner: User, copy: OwnedPet) -> Brain:
    if owner.brains.count() >= quotas.BRAINS:
        raise Refusal(
            _("You have %(limit)s brains, which is the limit. Submit to one of their pets, or delete one.")
            % {"limit": quotas.BRAINS},
            status=409,
        )
    return Brain.objects.create(owner=owner, copy=copy)


def _require_standing(brain: Brain) -> None:
    if brain.is_taken_down:
        raise Refusal(_("A moderator took this pet’s brain down, so it cannot be changed."), status=403)


def go_back(brain: Brain, number: int) -> None:
    _require_standing(brain)
    if (version := brain.versions.filter(number=number).first()) is None:
        raise Refusal(_("That version is no longer kept."), status=404)
    Brain.objects.filter(pk=brain.pk).update(version=version)
    wake_ladder()


def set_open(brain: Brain, is_open: bool) -> None:
    _require_standing(brain)
    Brain.objects.filter(pk=brain.pk).update(is_open=is_open)
    if not is_open:
        unseat(brain)


def delete(brain: Brain) -> None:
    _require_standing(brain)
    unseat(brain)
    brain.delete()


def unseat(brain: Brain) -> None:
    seats = Seat.objects.filter(brain__in=list(brain.versions.values_list("pk", flat=True)))
    for room_id in set(seats.values_list("room", flat=True)):
        with suppress(RoomClosed), locked_room(room_id) as room:
            seats.filter(room=room).delete()


@receiver(account_leaving)
def unseat_brains_of(user_id: int, **signal: Any) -> None:
    for brain in Brain.objects.filter(owner=user_id):
        unseat(brain)
