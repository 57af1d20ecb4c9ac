"""A licence, an author and a review belong to the art that they were given for."""

import re

import pytest

from harness.factories import make_user
from harness.packages import manifest, package_files, sheet
from moderation import decisions
from pets.models import Pet
from tests.support.submitting import post_files, send_pet, signed_in

REPLACE = "/submissions/mochi/replace"


def credits_now():
    return Pet.objects.values_list("license", "author", "attribution", "status").get()


def replace_as_a_browser(user, files, **typed):
    """Send the form with whatever the page filled in."""
    client = signed_in(user)
    shown = {field.name: field.value() or "" for field in client.get(REPLACE).context["form"]}
    assert post_files(client, files, REPLACE, **shown | typed).status_code == 302


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ({"license": "CC-BY-4.0", "author": "Grace"}, ("CC-BY-4.0", "Grace", "", "published")),
        ({"license": "Unknown-private-review"}, ("Unknown-private-review", "", "", "unknown_provenance")),
        ({}, ("", "alice", "", "pending_review")),
        (None, ("", "alice", "", "pending_review")),
    ],
    ids=["other credits", "unknown", "none", "a sheet alone"],
)
def test_new_art_inherits_no_credits(alice, stated, expected):
    send_pet(alice, license="CC0-1.0", author="Ada", attribution="By Ada")
    replace_as_a_browser(alice, {"new.webp": sheet(1)} if stated is None else package_files(1, **stated))
    assert credits_now() == expected


def test_a_corrected_manifest_alone_keeps_the_art_the_credits_and_the_approval(alice):
    before = send_pet(alice, author="Ada")
    decisions.approve(before, make_user("mod"), licence="MIT")
    replace_as_a_browser(alice, {"pet.json": manifest("Mochi, spelled right")})
    pet = Pet.objects.get()
    assert (pet.name, pet.sheet_sha256) == ("Mochi, spelled right", before.sheet_sha256)
    assert credits_now() == ("MIT", "Ada", "", "published")


def test_changing_the_credits_that_a_moderator_confirmed_needs_another_review(alice):
    decisions.approve(
        send_pet(alice, license="Unknown-private-review"), make_user("mod"), licence="CC-BY-4.0"
    )
    replace_as_a_browser(alice, {}, license="CC0-1.0")
    assert credits_now() == ("CC0-1.0", "", "", "pending_review")


def test_the_preview_says_when_the_form_overrides_the_manifest(alice):
    files = package_files(license="MIT", author="Grace")
    page = post_files(signed_in(alice), files, preview="1", license="CC0-1.0").text
    assert re.findall(r"The (\w+) in pet.json is “(\w+)”", page) == [("licence", "MIT")]


def test_withdrawing_a_rejected_pet_skips_no_review_and_hides_no_reason(alice):
    pet, moderator, artist = (
        send_pet(alice),
        make_user("mod", is_staff=True, is_superuser=True),
        signed_in(alice),
    )
    decisions.reject(pet, moderator, reason="Traced from a film")
    for _ in range(2):
        artist.post("/submissions/mochi/withdraw")
    assert "Traced from a film" in artist.get("/submissions").text
    assert "Traced from a film" in artist.get(REPLACE).text

    assert send_pet(alice, 1, replacing=pet, license="MIT").status == "pending_review"

    assert "Traced from a film" in artist.get("/submissions").text
    assert "Traced from a film" in signed_in(moderator).get(f"/admin/pets/pet/approve/?ids={pet.pk}").text


@pytest.mark.parametrize(("typed", "author"), [("", "alice"), ("Anonymous", "Anonymous"), ("Ada", "Ada")])
def test_the_handle_is_offered_as_the_author_and_always_finds_the_pet(alice, client, typed, author):
    assert 'placeholder="alice"' in signed_in(alice).get("/submit").text
    assert send_pet(alice, license="CC-BY-4.0", author=typed).author == author
    assert [client.get("/api/pets", {"q": q}).json()["total"] for q in ("Alice", "@alice", "bob")] == [
        1,
        1,
        0,
    ]


def test_an_older_pet_with_no_author_can_be_given_one_without_any_file(alice):
    send_pet(alice, license="CC-BY-4.0")
    Pet.objects.update(author="")
    assert "It names no author" in signed_in(alice).get("/submissions").text
    replace_as_a_browser(alice, {}, author="Ada")
    assert credits_now() == ("CC-BY-4.0", "Ada", "", "published")


def test_a_manifest_alone_names_nobody_as_the_author_of_art_of_unknown_origin(alice):
    stated = manifest(license="Unknown-private-review")
    post_files(signed_in(alice), {"pet.json": stated, "a.webp": sheet()})
    decisions.approve(Pet.objects.get(), make_user("mod"), licence="MIT")
    for again in (manifest(), stated):
        replace_as_a_browser(alice, {"pet.json": again})
        assert credits_now() == ("MIT", "", "", "published")
    replace_as_a_browser(alice, {}, author="Alice")
    assert credits_now() == ("MIT", "Alice", "", "pending_review")


@pytest.mark.parametrize("original", ["CC0-1.0", "CC BY-NC"])
def test_only_a_changed_manifest_changes_what_the_form_chose(alice, original):
    post_files(signed_in(alice), package_files(license=original), license="MIT")
    for stated, expected in [
        (original, "MIT"),
        ("MIT", "MIT"),
        (original, "MIT"),
        ("CC-BY-4.0", "CC-BY-4.0"),
    ]:
        replace_as_a_browser(alice, {"pet.json": manifest(license=stated)})
        assert credits_now()[0] == expected


def test_an_attribution_is_shown_and_can_be_removed_unless_the_licence_needs_it(alice):
    files = package_files(license="Custom-free-use", attribution="Drawn by Ada")
    post_files(client := signed_in(alice), files)
    assert "Drawn by Ada" in client.get(REPLACE).text
    assert "needs an attribution" in post_files(client, {}, REPLACE, remove_attribution="on").text
    replace_as_a_browser(alice, {}, remove_attribution="on", license="MIT")
    replace_as_a_browser(alice, files)
    assert credits_now() == ("MIT", "alice", "", "published")


@pytest.mark.parametrize(("licence", "comes_back_as"), [("MIT", "published"), ("", "pending_review")])
def test_withdrawing_says_how_the_pet_comes_back_and_that_takes_no_files(alice, licence, comes_back_as):
    pet, client = send_pet(alice, license=licence), signed_in(alice)
    if not licence:
        decisions.approve(pet, make_user("mod"), licence="MIT")
    assert ("approve it again" in client.get("/submissions/mochi/withdraw").text) == (not licence)
    client.post("/submissions/mochi/withdraw")
    replace_as_a_browser(alice, {})
    assert credits_now()[-1] == comes_back_as


def test_a_pet_tagged_nsfw_is_told_why_search_hides_it(alice):
    client = signed_in(alice)
    post_files(client, package_files(license="MIT", tags=["nsfw"]))
    assert "only to people who ask for that tag" in client.get("/submissions").text
