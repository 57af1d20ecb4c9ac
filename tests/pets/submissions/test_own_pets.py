import pytest

from harness.factories import give_pet, make_pet, make_user
from harness.packages import package_files
from moderation import decisions
from moderation.models import AuditEntry
from pets.models import Pet
from tests.support.submitting import error_codes, post_files, send_pet, signed_in


def withdraw(user, pet):
    return signed_in(user).post(f"/submissions/{pet.slug}/withdraw")


def test_my_submissions_shows_my_pets_their_state_and_the_reason(alice, bob):
    decisions.reject(send_pet(alice), make_user("mod"), reason="Traced from <b>a film</b>")
    send_pet(bob, 1, "Theirs")
    page = signed_in(alice).get("/submissions").text
    assert "Rejected" in page
    assert "Traced from &lt;b&gt;a film&lt;/b&gt;" in page
    assert "Theirs" not in page


def test_a_replacement_keeps_the_address_and_owners_and_retires_the_old_files(alice, bob, client):
    old = send_pet(alice, license="MIT", author="Ada")
    copy = give_pet(bob, old)
    new = send_pet(alice, 1, "Mochi II", replacing=old, license="MIT", author="Ada")
    copy.refresh_from_db()
    assert (new.slug, new.name, new.author, new.status, copy.pet) == (
        "mochi",
        "Mochi II",
        "Ada",
        "published",
        new,
    )
    assert [client.get(pet.sheet_url).status_code for pet in (old, new)] == [404, 200]
    assert AuditEntry.objects.get().action == "replaced"


def test_a_licence_carries_over_only_to_the_same_art(alice):
    pet = send_pet(alice, license="MIT")
    renamed = send_pet(alice, 0, "Renamed", replacing=pet)
    assert (renamed.license, renamed.status) == ("MIT", "published")
    redrawn = send_pet(alice, 1, replacing=pet)
    assert (redrawn.license, redrawn.status) == ("", "pending_review")


@pytest.mark.parametrize("status", ["pending_review", "unknown_provenance", "rejected"])
def test_replacing_does_not_skip_a_review(alice, status):
    pet = send_pet(alice)
    Pet.objects.update(status=status)
    assert send_pet(alice, 1, replacing=pet, license="MIT").status == "pending_review"


def test_replacing_a_public_pet_is_reviewed_when_everything_is(alice, settings):
    pet = send_pet(alice, license="MIT")
    settings.REVIEW_ALL_SUBMISSIONS = True
    assert send_pet(alice, 1, replacing=pet, license="MIT").status == "pending_review"


def test_an_approved_pet_can_be_renamed_without_another_review(alice):
    pet = send_pet(alice)
    decisions.approve(pet, make_user("mod"), licence="MIT")
    assert send_pet(alice, 0, "Renamed", replacing=pet).status == "published"


@pytest.mark.parametrize("as_replacement", [True, False])
def test_withdrawing_and_sending_again_does_not_skip_a_review(alice, as_replacement):
    pet = send_pet(alice, license="Unknown-private-review")
    withdraw(alice, pet)
    assert (
        send_pet(alice, replacing=pet if as_replacement else None, license="MIT").status == "pending_review"
    )


def test_a_stranger_who_sends_a_withdrawn_sheet_is_reviewed(alice, bob):
    withdraw(alice, send_pet(alice, license="MIT"))
    assert send_pet(bob, license="MIT").status == "pending_review"


def test_a_replacement_cannot_be_a_blocked_sheet_or_another_pets(alice, bob):
    decisions.take_down(send_pet(bob, 1, "Bad"), make_user("mod"), reason="Copied")
    send_pet(bob, 2, "Theirs", license="MIT")
    path = f"/submissions/{send_pet(alice).slug}/replace"
    codes = [error_codes(post_files(signed_in(alice), package_files(seed), path)) for seed in (1, 2)]
    assert codes == [["sheet-blocked"], ["duplicate"]]


def test_withdrawing_hides_the_pet_and_owners_get_another_of_the_same_rarity(alice, bob, client):
    pet, spare = send_pet(alice, license="MIT"), make_pet()
    copy = give_pet(bob, pet, rarity="epic")
    assert "Withdraw Mochi?" in signed_in(alice).get("/submissions/mochi/withdraw").text
    assert Pet.objects.get(pk=pet.pk).is_public

    withdraw(alice, pet)

    copy.refresh_from_db()
    assert (copy.pet, copy.rarity) == (spare, "epic")
    assert client.get(pet.sheet_url).status_code == 404
    assert AuditEntry.objects.get().action == "withdrawn"
    assert send_pet(alice, replacing=pet).status == "published"


@pytest.mark.parametrize("action", ["replace", "withdraw"])
def test_only_the_publisher_changes_a_pet_and_never_one_that_was_taken_down(alice, bob, action):
    pet, path = send_pet(alice, license="MIT"), f"/submissions/mochi/{action}"
    assert post_files(signed_in(bob), package_files(1), path).status_code == 404
    decisions.take_down(pet, make_user("mod"), reason="Copied")
    assert post_files(signed_in(alice), package_files(1), path).status_code == 403
    assert Pet.objects.filter(status="taken_down", pixel_hash=pet.pixel_hash).exists()
