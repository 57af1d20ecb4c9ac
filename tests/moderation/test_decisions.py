from contextlib import nullcontext

import pytest

from foundation.errors import Refusal
from harness.factories import give_pet, make_pet
from harness.packages import package_files
from moderation import decisions, reports
from moderation.models import AuditEntry
from pets.models import BlockedSheet, Pet
from tests.support.submitting import error_codes, post_files, send_pet, signed_in


def status_of(pet):
    return Pet.objects.get(pk=pet.pk).status


def test_approving_confirms_a_licence_and_is_audited_and_emailed(
    moderator, alice, committed, mailoutbox, settings
):
    settings.SITE_URL = "https://arena.example"
    pet = make_pet(name="Tom & Jerry's", status="pending_review", license="", publisher=alice)
    with committed():
        decisions.approve(pet, moderator, licence="MIT")
        assert mailoutbox == []

    assert Pet.objects.public().get().license == "MIT"
    entry = AuditEntry.objects.get(pet=pet)
    assert (entry.action, entry.actor, entry.details["license"]) == ("approved", moderator, "MIT")
    [mail] = mailoutbox
    assert (mail.to, mail.subject) == ([alice.email], "[Codex Arena] Tom & Jerry's is published")
    assert "https://arena.example/submissions" in mail.body
    assert moderator.handle not in mail.body


@pytest.mark.parametrize("licence", ["", "Unknown-private-review", "Custom-free-use"])
def test_nothing_is_approved_without_a_complete_licence(moderator, licence):
    pet = make_pet(status="pending_review", license=licence)
    with pytest.raises(Refusal, match=r"licence|attribution"):
        decisions.approve(pet, moderator)
    assert status_of(pet) == "pending_review"


@pytest.mark.parametrize("decide", [decisions.reject, decisions.take_down])
def test_turning_a_pet_away_needs_a_reason_which_its_publisher_gets(
    moderator, alice, committed, mailoutbox, decide
):
    pet = make_pet(status="pending_review", publisher=alice)
    with pytest.raises(Refusal, match="Give a reason"):
        decide(pet, moderator, reason=" \n")
    with committed():
        decide(pet, moderator, reason="It isn't <yours>")
    assert "It isn't <yours>" in mailoutbox[0].body
    assert Pet.objects.get().status_reason == "It isn't <yours>"


def test_a_decision_on_a_stale_copy_is_refused(moderator):
    pet = make_pet(status="pending_review")
    decisions.take_down(pet, moderator, reason="Abuse")
    with pytest.raises(Refusal, match="cannot be approved"):
        decisions.approve(pet, moderator)
    assert status_of(pet) == "taken_down"


def test_a_takedown_stops_the_files_blocks_the_sheet_and_compensates_owners(moderator, alice, bob, client):
    pet, spare = send_pet(alice, license="MIT"), make_pet()
    copy = give_pet(bob, pet, rarity="legendary")
    urls = [pet.sheet_url, pet.strip_url, pet.battle_sheet_url]
    assert [client.get(url).status_code for url in urls] == [200] * 3

    decisions.take_down(pet, moderator, reason="Copied")

    assert [client.get(url).status_code for url in urls] == [404] * 3
    assert error_codes(post_files(signed_in(bob), package_files(name="New name"))) == ["sheet-blocked"]
    copy.refresh_from_db()
    assert (copy.pet, copy.rarity) == (spare, "legendary")


def test_a_takedown_takes_every_pet_with_that_sheet(moderator, bob):
    pet, twin, spare = make_pet(pixel_hash="same"), make_pet(pixel_hash="same"), make_pet()
    for each in (pet, twin):
        give_pet(bob, each)
    decisions.take_down(pet, moderator, reason="Copied")
    assert status_of(twin) == "taken_down"
    assert [copy.pet for copy in bob.collection.all()] == [spare, spare]


def test_replacing_a_reported_sheet_does_not_dodge_its_takedown(moderator, alice):
    reported = send_pet(alice, license="MIT")
    reports.file_report(reported, kind="abuse")
    send_pet(alice, 1, replacing=reported, license="MIT")
    moved = send_pet(alice, 0, "Moved", license="MIT")

    decisions.take_down(reported, moderator, reason="Abuse")

    assert status_of(moved) == "taken_down"
    assert BlockedSheet.objects.count() == 2
    decisions.restore(reported, moderator)
    assert not BlockedSheet.objects.exists()


def test_restoring_a_pet_does_not_lift_a_block_that_another_takedown_made(moderator):
    reported, other = make_pet(pixel_hash="stolen"), make_pet(pixel_hash="stolen")
    reports.file_report(reported, kind="copied")
    Pet.objects.filter(pk=reported.pk).update(pixel_hash="redrawn")
    for pet in (other, reported):
        decisions.take_down(pet, moderator, reason="Copied")
    decisions.restore(reported, moderator)
    assert BlockedSheet.objects.get().pixel_hash == "stolen"


def test_rejecting_a_replacement_compensates_the_owners(moderator, bob):
    pet, spare = make_pet(status="pending_review"), make_pet()
    give_pet(bob, pet)
    decisions.reject(pet, moderator, reason="Not the same pet")
    assert bob.collection.get().pet == spare


@pytest.mark.parametrize("before", ["published", "pending_review", "withdrawn"])
def test_restoring_returns_a_pet_to_the_state_it_had(moderator, alice, committed, mailoutbox, before):
    pet = make_pet(status=before, publisher=alice)
    decisions.take_down(pet, moderator, reason="A mistake")
    with committed():
        decisions.restore(pet, moderator)
    assert (status_of(pet), BlockedSheet.objects.count()) == (before, 0)
    assert ("public again" in mailoutbox[0].body) == (before == "published")


def test_a_blocked_sheet_cannot_be_approved(moderator):
    pet = make_pet(status="pending_review")
    BlockedSheet.objects.create(pixel_hash=pet.pixel_hash)
    with pytest.raises(Refusal, match="taken down"):
        decisions.approve(pet, moderator)


@pytest.mark.parametrize(
    ("sources", "allowed"),
    [(("submission", "submission"), False), (("submission", "mirror"), False), (("mirror", "mirror"), True)],
)
def test_a_sheet_is_approved_only_once_unless_the_feed_has_it_twice(moderator, sources, allowed):
    first, second = (make_pet(status="pending_review", pixel_hash="same", source=each) for each in sources)
    decisions.approve(first, moderator)
    with nullcontext() if allowed else pytest.raises(Refusal, match=f"already public as {first.name}"):
        decisions.approve(second, moderator)
    assert Pet.objects.public().count() == 1 + allowed


def test_the_original_can_take_a_copys_place_and_restoring_the_copy_does_not_publish_it(moderator):
    copy, original = make_pet(pixel_hash="same"), make_pet(status="pending_review", pixel_hash="same")
    decisions.take_down(copy, moderator, reason="Copied")
    decisions.restore(original, moderator)
    decisions.approve(original, moderator)
    decisions.restore(copy, moderator)
    assert (status_of(copy), status_of(original)) == ("pending_review", "published")


def test_a_rejected_pet_that_is_taken_down_and_restored_keeps_its_reason(moderator):
    pet = make_pet(status="rejected", status_reason="Blurry")
    decisions.take_down(pet, moderator, reason="A mistake")
    decisions.restore(pet, moderator)
    assert Pet.objects.values_list("status", "status_reason").get() == ("rejected", "Blurry")
