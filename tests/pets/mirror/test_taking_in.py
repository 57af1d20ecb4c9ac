import threading

import pytest
from django.core.management import call_command

from harness import packages
from harness.factories import make_pet, store_pet
from harness.feed import after, reply
from pets import tasks
from pets.files import read_file
from pets.format import images
from pets.format.animations import cell_box
from pets.mirror.intake import AT_ONCE
from pets.mirror.run import run_mirror
from pets.models import BlockedSheet, Pet, SkippedPet
from pets.stats import compute_stats
from tests.support.sheets import scaled_sheet, without_cells


def public():
    return set(Pet.objects.public().values_list("slug", flat=True))


def test_a_pet_arrives_with_its_author_a_link_back_and_the_policys_licence(feed, client):
    feed.add("dewey", likeCount=90, downloadCount=12, viewCount=310, tags=["Cute"])
    run = run_mirror()
    pet = Pet.objects.public().get()
    assert (run.outcome, run.added, run.requests) == ("complete", 1, 2)
    assert (pet.slug, pet.author, pet.license, pet.tags) == ("dewey", "Maker", "CC-BY-4.0", ["cute"])
    assert pet.stats == compute_stats("dewey", "Dewey", likes=90, downloads=12, views=310)
    assert all("CodexArena" in agent for agent in feed.user_agents)
    page = client.get("/pets/dewey").text
    assert f'href="{feed.url}/share/dewey"' in page
    assert "import policy assigned" in page


def test_a_password_in_the_feeds_url_is_never_stored(feed, settings):
    settings.FEED_URL = feed.url.replace("://", "://reader:hunter2@")
    feed.add("dewey")
    assert run_mirror().feed_url == feed.url
    assert Pet.objects.get().upstream_url == f"{feed.url}/share/dewey"


def test_the_policy_can_send_pets_to_review_but_a_stated_licence_is_kept(feed, settings):
    settings.MIRROR_LICENSE = "Unknown-private-review"
    feed.add("unstated")
    feed.add("stated", license="MIT")
    run_mirror()
    assert Pet.objects.get(slug="unstated").status == "unknown_provenance"
    stated = Pet.objects.public().get()
    assert (stated.license, stated.license_is_assigned) == ("MIT", False)


@pytest.mark.parametrize("licence", ["All rights reserved", "Custom-free-use", {"id": 1}])
def test_terms_that_cannot_be_read_are_not_replaced_by_the_policy(feed, licence):
    feed.add("odd", license=licence)
    run_mirror()
    assert Pet.objects.get().status == "unknown_provenance"


def test_markup_and_urls_are_stripped_and_an_undrawn_row_shows_idle(feed):
    sheet = packages.sheet(states=("idle",))
    feed.add(
        "messy", sheet, displayName="<b>Messy</b>", description="See https://example.com now", ownerName=None
    )
    run_mirror()
    pet = Pet.objects.public().get()
    assert (pet.name, pet.description, pet.author) == ("Messy", "See now", "maker")
    image = images.decode(read_file(pet.sheet.name))
    assert image.crop(cell_box(3, 0)) == image.crop(cell_box(0, 0))


def test_an_unusable_sheet_is_recorded_and_left_alone_until_its_url_changes(feed):
    feed.add("broken", b"<html>oops</html>")
    assert run_mirror().skipped == 1
    assert "HTML" in SkippedPet.objects.get().reason
    run_mirror()
    assert feed.fetched["broken"] == 1
    feed.redraw("broken", packages.sheet())
    run_mirror()
    assert public() == {"broken"}
    assert not SkippedPet.objects.exists()


def test_the_cap_takes_the_most_liked_first_and_never_evicts(feed, settings):
    settings.MIRROR_MAX_PETS = 2
    for pet_id, likes in {"low": 1, "top": 50, "second": 9, "lowest": 0}.items():
        feed.add(pet_id, likeCount=likes)
    feed.add("broken", b"junk", likeCount=99)
    run_mirror()
    assert public() == {"top", "second"}
    settings.MIRROR_MAX_PETS = 1
    feed.add("star", likeCount=1000)
    feed.redraw("second", packages.sheet(77))
    assert run_mirror().redrawn == 1
    assert public() == {"top", "second"}
    assert set(feed.fetched) == {"top", "second", "broken"}


def test_a_sheet_that_fails_for_now_keeps_its_place_under_the_cap(feed, settings):
    settings.MIRROR_MAX_PETS = 1
    feed.add("top", likeCount=9)
    feed.add("low")
    feed.fail("top", reply(503), times=4)
    assert "top" in run_mirror().errors[0]
    run_mirror()
    assert public() == {"top"}


def test_a_new_site_gets_the_favourites_before_the_end_of_a_long_list(feed, settings):
    settings.MIRROR_MAX_PETS = 2
    for number in range(250):
        feed.add(f"pet-{number}", likeCount=number % 249)
    run_mirror()
    assert public() == {"pet-248", "pet-247"}
    assert feed.log.index("pet-248") < feed.log.index("page 2")


def test_sheets_are_fetched_a_few_at_a_time(feed):
    """The first few must all be asked for before any is answered, and no further one may be."""
    asked_by_then = []
    together = threading.Barrier(AT_ONCE, lambda: asked_by_then.append(len(feed.fetched)), timeout=30)
    for number in range(AT_ONCE + 2):
        feed.add(f"pet-{number}", likeCount=100 - number)
        if number < AT_ONCE:
            feed.fail(f"pet-{number}", after(together.wait))
    assert run_mirror().added == AT_ONCE + 2
    assert asked_by_then == [AT_ONCE]


def test_a_feed_id_never_overwrites_a_pet_submitted_here(feed, client):
    ours = make_pet("mochi", source=Pet.Source.SUBMISSION, name="Ours")
    feed.add("mochi")
    run_mirror()
    assert run_mirror().added == 0
    assert Pet.objects.values_list("pk", "name", "source").get(slug="mochi") == (
        ours.pk,
        "Ours",
        "submission",
    )
    theirs = client.get("/api/pets/mochi-2").json()["pet"]
    assert theirs["upstreamId"] == "mochi"
    assert theirs["stats"]["power"] == compute_stats("mochi", "Mochi", likes=0, downloads=0, views=0).power


def test_the_feeds_own_duplicates_are_kept_but_our_pets_coming_back_are_not(feed):
    store_pet(1, "Ours")
    feed.add("echo", packages.sheet(1))
    feed.add("twin-a", packages.sheet(2))
    feed.add("twin-b", packages.sheet(2))
    run_mirror()
    assert public() == {"ours", "twin-a", "twin-b"}


def test_art_that_was_taken_down_does_not_return_under_another_id(feed):
    BlockedSheet.objects.create(pixel_hash=packages.valid_package(5).sheet.pixel_hash)
    feed.add("again", packages.sheet(5, image_format="PNG"))
    run_mirror()
    assert not Pet.objects.exists()
    assert "taken down" in SkippedPet.objects.get().reason


def test_repairs_are_told_by_the_command_and_logged_by_the_task(feed, capsys, caplog):
    feed.add("small", scaled_sheet((768, 936)))
    call_command("mirror_feed")
    assert "note     small: The sprite sheet was 768×936" in capsys.readouterr().out
    feed.add("plain", without_cells([(0, 6)], version=2))
    with caplog.at_level("INFO", "pets"):
        tasks.mirror_feed()
    assert "plain: Row 0 (idle), column 6, the neutral frame" in caplog.text
    notes = {pet.slug: [each["code"] for each in pet.findings] for pet in Pet.objects.public()}
    assert notes == {"small": ["sheet-scaled"], "plain": ["cell-filled"]}
