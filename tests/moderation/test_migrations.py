"""The data migrations, run on rows as version 1.0.0 left them."""

from importlib import import_module

from django.apps import apps

from harness.factories import make_pet, make_user
from moderation import audit, decisions
from moderation.models import AuditEntry
from pets import counting
from pets.models import Engagement, Pet
from tests.support.submitting import send_pet


def test_counts_stay_as_they_were_and_then_move_by_one(alice, bob):
    pet = make_pet(local_likes=6, local_views=1, publisher=alice)
    for user in (alice, bob, make_user("suspended", is_active=False)):
        pet.engagements.create(user=user, kind="like")
    pet.engagements.create(user=bob, kind="view")

    import_module("pets.migrations.0003_keep_counts").keep_counts(apps, None)

    newcomer = make_user("newcomer")
    assert counting.count(pet, newcomer, Engagement.Kind.VIEW).views == 2
    assert counting.count(pet, newcomer, Engagement.Kind.LIKE).likes == 7
    counting.unlike(pet, newcomer)
    assert Pet.objects.get().likes == 6
    counting.unlike(pet, bob)
    assert Pet.objects.get().likes == 5


def test_a_pet_that_was_rejected_and_then_withdrawn_gets_its_review_and_reason_back(alice, moderator):
    rejected, published = make_pet(status="pending_review", publisher=alice), make_pet(publisher=alice)
    decisions.reject(rejected, moderator, reason="Traced")
    for pet, was in ((rejected, "rejected"), (published, "published")):
        audit.record(AuditEntry.Action.WITHDRAWN, alice, pet, was=was)
    Pet.objects.update(status="withdrawn", status_reason="")

    import_module("moderation.migrations.0003_recall_withdrawn_states").recall_states(apps, None)

    again = [
        send_pet(alice, seed, replacing=pet, license="MIT") for seed, pet in enumerate((rejected, published))
    ]
    assert [(pet.status, pet.status_reason) for pet in again] == [
        ("pending_review", "Traced"),
        ("published", ""),
    ]
