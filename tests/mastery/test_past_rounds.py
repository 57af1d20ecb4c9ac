"""Rounds from before the app was installed."""

from importlib import import_module

from django.apps import apps

from accounts.models import OwnedPet
from arena.models import Fighter, Round
from arena.rounds import referee
from mastery.models import Earned, Mastery, PastRound, Performance, Step
from mastery.tasks import count_past_rounds
from tests.support import rooms, solo
from tests.support.mastery import earned_by, fight, knock_out, record_of

migration = import_module("mastery.migrations.0002_queue_the_past")


def upgrade():
    """Forget all of mastery, as an earlier release would never have known it, and migrate."""
    Performance.objects.all().delete()
    Mastery.objects.all().delete()
    OwnedPet.objects.update(level=1)
    Fighter.objects.update(copy=None, fought=False, left=False)
    migration.link_copies(apps, None)
    migration.queue_rounds(apps, None)


def everything():
    return [
        set(Mastery.objects.values_list()),
        set(OwnedPet.objects.values_list("pk", "level")),
        set(Step.objects.values_list("user", "achievement", "name", "performance__round")),
        set(Earned.objects.values_list("user", "achievement", "performance__round")),
    ]


def test_they_come_to_the_same_numbers_as_their_verdicts_did(alice, bob, pets):
    room = rooms.room_of(alice, bob)
    knock_out(room, alice)
    rooms.win(room, alice, bob)
    solo.win(solo.start_easy_stage(alice))
    before = everything()
    assert all(before)
    upgrade()
    assert everything() != before
    for _ in range(2):
        count_past_rounds()
        assert everything() == before
    assert not PastRound.objects.exists()


def test_an_old_round_takes_an_achievement_over_from_a_newer_one(alice, bob):
    old = fight(alice, bob)
    upgrade()
    fight(alice, bob)
    count_past_rounds()
    assert earned_by(alice)["first-win"] == old.pk


def test_one_that_is_voided_while_it_waits_never_counts(alice, bob):
    old = fight(alice, bob)
    upgrade()
    referee.overturn(old.pk)
    count_past_rounds()
    assert (record_of(alice), PastRound.objects.count()) == (None, 0)


def test_one_that_does_not_replay_counts_by_its_stored_result(alice, bob):
    fight(alice, bob)
    upgrade()
    Round.objects.update(rules=99)
    count_past_rounds()
    assert record_of(alice) == (1, 1, 0, 30)
