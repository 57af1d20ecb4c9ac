import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from harness import packages
from harness.factories import give_pet
from harness.feed import after, reply
from pets import counting
from pets.mirror.run import run_mirror
from pets.models import Engagement, Pet, SkippedPet
from pets.stats import compute_stats


def test_an_unchanged_feed_costs_a_request_and_a_query_a_page_and_no_write(feed, in_sync):
    in_sync(150)
    with CaptureQueriesContext(connection) as queries:
        run = run_mirror()
    assert feed.log == ["page 1", "page 2", "page 3"]
    assert (run.seen, run.updated) == (150, 0)
    assert [query["sql"][:6] for query in queries if '"pets_pet"' in query["sql"]] == ["SELECT"] * 4


def test_text_and_counts_follow_the_feed_and_add_to_this_sites_own(feed, in_sync, alice):
    in_sync(1)
    counting.count(Pet.objects.get(), alice, Engagement.Kind.LIKE)
    feed.rows["pet-0"].update(displayName="Renamed", likeCount=7, viewCount=40)
    assert run_mirror().updated == 1
    pet = Pet.objects.get(search_text__contains="renamed")
    assert pet.stats == compute_stats("pet-0", "Renamed", likes=8, downloads=0, views=40)
    assert pet.overall == pet.stats.overall
    assert not feed.fetched


def test_a_zero_never_lowers_a_count(feed, in_sync):
    in_sync(1)
    for likes, downloads in ((5, 12), (4, 0)):
        feed.rows["pet-0"].update(likeCount=likes, downloadCount=downloads)
        run_mirror()
    assert Pet.objects.values_list("likes", "downloads").get() == (4, 12)


def test_a_changed_sheet_is_fetched_once_and_replaces_the_art(feed):
    feed.add("dewey")
    run_mirror()
    old = Pet.objects.get()
    feed.redraw("dewey", packages.sheet(9, version=2))
    assert (run_mirror().redrawn, run_mirror().redrawn) == (1, 0)
    new = Pet.objects.get()
    assert (new.pk, new.sheet_version, feed.fetched["dewey"]) == (old.pk, 2, 2)
    assert new.strip_url != old.strip_url


@pytest.mark.parametrize("sheet", [packages.sheet(0), b"junk"], ids=["the same", "unusable"])
def test_a_new_url_that_brings_nothing_better_leaves_the_art_alone(feed, sheet):
    feed.add("dewey", packages.sheet(0))
    run_mirror()
    old = Pet.objects.get()
    feed.redraw("dewey", sheet)
    run_mirror()
    run_mirror()
    assert (Pet.objects.public().get().strip_url, feed.fetched["dewey"]) == (old.strip_url, 2)


def test_a_deleted_pet_is_unlisted_by_the_second_sweep_kept_by_its_owner_and_relisted(feed, in_sync, alice):
    in_sync(3)
    give_pet(alice, Pet.objects.get(slug="pet-1"))
    row = feed.rows.pop("pet-1")
    assert [run_mirror().unlisted for _ in range(3)] == [0, 1, 0]
    assert Pet.objects.public().count() == 2
    assert alice.collection.playable().count() == 1
    feed.rows["pet-1"] = row
    assert run_mirror().relisted == 1
    assert Pet.objects.public().count() == 3
    assert not feed.fetched


def test_two_misses_that_are_not_in_a_row_unlist_nothing(feed, in_sync):
    in_sync(2)
    for _ in range(2):
        row = feed.rows.pop("pet-1")
        run_mirror()
        feed.rows["pet-1"] = row
        run_mirror()
    assert Pet.objects.public().count() == 2


def test_an_incomplete_sweep_is_not_a_miss(feed, in_sync):
    in_sync(61)
    feed.fail("page 2", reply(500), times=8)
    assert [run_mirror().outcome for _ in range(2)] == ["failed"] * 2
    assert not Pet.objects.filter(missed_sweeps__gt=0).exists()


def test_rows_that_shift_between_pages_are_neither_doubled_nor_unlisted(feed, in_sync):
    in_sync(61)
    feed.fail("page 2", after(lambda: feed.add("newcomer")))
    assert run_mirror().seen == 61
    feed.fail("page 2", after(lambda: feed.rows.pop("pet-60")))
    assert run_mirror().added == 1
    assert Pet.objects.get(missed_sweeps=1).slug == "pet-1"
    run_mirror()
    assert Pet.objects.public().count() == Pet.objects.count() == 62


@pytest.mark.parametrize(
    ("catalogue", "gone", "outcome", "left"),
    [(55, 12, "flagged", 55), (55, 11, "complete", 44), (51, 51, "flagged", 51), (50, 50, "complete", 0)],
)
def test_a_large_catalogue_does_not_believe_that_over_a_fifth_vanished(
    feed, in_sync, catalogue, gone, outcome, left
):
    in_sync(catalogue)
    for number in range(gone):
        del feed.rows[f"pet-{number}"]
    assert [run_mirror().outcome for _ in range(2)] == [outcome] * 2
    assert Pet.objects.public().count() == left


def test_an_operator_can_accept_a_mass_deletion(feed, in_sync):
    in_sync(51)
    feed.rows.clear()
    assert "51 of 51" in run_mirror().errors[0]
    assert run_mirror(accept_deletions=True).unlisted == 51


def test_a_reused_id_is_a_different_pet(feed, in_sync, alice):
    in_sync(1)
    owned = give_pet(alice, Pet.objects.get())
    feed.add("pet-0", displayName="Stranger")
    run = run_mirror()
    assert (run.added, run.unlisted, run_mirror().relisted) == (1, 1, 0)
    assert Pet.objects.public().values_list("slug", "name").get() == ("pet-0", "Stranger")
    kept = alice.collection.playable().get().pet
    assert (kept.pk, kept.name, kept.stats) == (owned.pet.pk, "Pet-0", owned.pet.stats)


@pytest.mark.parametrize("status", ["taken_down", "rejected"])
def test_a_pet_that_a_moderator_turned_down_stays_down_whatever_the_feed_does(feed, in_sync, status):
    in_sync(1)
    Pet.objects.update(status=status)
    row = feed.rows.pop("pet-0")
    run_mirror()
    run_mirror()
    feed.rows["pet-0"] = row | {"license": "MIT", "displayName": "Innocent"}
    feed.redraw("pet-0", packages.sheet(3))
    run_mirror()
    assert Pet.objects.values_list("status", "name").get() == (status, "Pet-0")
    assert not feed.fetched


@pytest.mark.parametrize("status", ["taken_down", "rejected"])
def test_a_pet_turned_down_while_its_new_sheet_is_on_the_way_keeps_its_art(feed, in_sync, status):
    in_sync(1)
    feed.redraw("pet-0", packages.sheet(3))

    def decide_after_the_list(line):
        Pet.objects.update(status=status)

    assert run_mirror(decide_after_the_list).redrawn == 0
    assert (Pet.objects.get().pixel_hash, feed.fetched["pet-0"]) == ("pet-0", 1)


def test_a_moderators_approval_licence_and_edits_survive_and_cover_only_the_art_they_saw(feed, settings):
    settings.MIRROR_LICENSE = "Unknown-private-review"
    row = feed.add("dewey")
    run_mirror()
    Pet.objects.update(status="published", license="CC0-1.0", name="Edited")
    approved = Pet.objects.get()
    row.update(displayName="Theirs", description="New words")
    feed.redraw("dewey", packages.sheet(8))
    run_mirror()
    pet = Pet.objects.public().get()
    assert (pet.license, pet.name, pet.description) == ("CC0-1.0", "Edited", "New words")
    assert (pet.pixel_hash, pet.license_is_assigned) == (approved.pixel_hash, False)
    assert "moderator approved" in SkippedPet.objects.get().reason


def test_a_new_policy_does_not_relicense_pets_but_the_feed_can(feed, in_sync, settings):
    in_sync(2)
    settings.MIRROR_LICENSE = "MIT"
    feed.rows["pet-1"]["license"] = "Proprietary"
    run_mirror()
    assert Pet.objects.public().values_list("slug", "license").get() == ("pet-0", "CC-BY-4.0")
