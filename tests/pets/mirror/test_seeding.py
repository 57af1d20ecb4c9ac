from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import connection

from harness import packages
from harness.factories import make_pet
from harness.waiting import free_port
from pets import seeding, tasks
from pets.models import Pet
from pets.models.pet import ENOUGH_TO_RETIRE_BUNDLED


@pytest.fixture(autouse=True)
def _two_bundled_pets(monkeypatch, tmp_path, remembered_sheets):
    for seed, name in enumerate(("Ant", "Bee"), 100):
        packages.package_folder(tmp_path / "bundled" / name.lower(), seed, name, license="CC0-1.0")
    monkeypatch.setattr(seeding, "PACKAGES_DIR", tmp_path / "bundled")


@pytest.fixture
def worker(transactional_db, monkeypatch):
    """A thread stands in for Celery. The feed's grace has no end, so only a result can end the wait."""

    def work():
        tasks.mirror_feed()
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(tasks.mirror_feed, "delay", lambda: pool.submit(work))
        monkeypatch.setattr(seeding, "FEED_GRACE_SECONDS", 3600)
        yield


def bundled():
    return Pet.objects.public().filter(source=Pet.Source.BUNDLED).count()


@pytest.mark.parametrize(("public", "loaded"), [(4, 2), (5, 0)])
def test_with_the_feed_off_a_site_short_of_pets_gets_the_bundled_ones(transactional_db, public, loaded):
    for _ in range(public):
        make_pet()
    seeding.seed_catalogue()
    assert bundled() == loaded


@pytest.mark.parametrize(("in_feed", "loaded"), [(1, 2), (5, 0)])
def test_bundled_pets_are_loaded_only_if_the_feed_has_too_few(feed, worker, in_feed, loaded):
    for number in range(in_feed):
        feed.add(f"pet-{number}")
    seeding.seed_catalogue()
    assert bundled() == loaded


def test_an_unreachable_feed_is_not_waited_for(feed, worker, settings):
    settings.FEED_URL = f"http://127.0.0.1:{free_port()}"
    seeding.seed_catalogue()
    assert bundled() == 2


def test_a_run_that_brings_nothing_in_time_is_not_waited_for(transactional_db, feed, monkeypatch):
    monkeypatch.setattr(tasks.mirror_feed, "delay", lambda: None)
    monkeypatch.setattr(seeding, "FEED_GRACE_SECONDS", 0.1)
    seeding.seed_catalogue()
    assert bundled() == 2


def test_loading_that_was_cut_short_is_finished_at_the_next_start(transactional_db):
    make_pet("ant", source=Pet.Source.BUNDLED)
    for _ in range(5):
        make_pet()
    seeding.seed_catalogue()
    assert bundled() == 2


def test_the_command_can_be_repeated_and_undoes_no_takedown(db):
    make_pet("ant")
    call_command("load_bundled_pets")
    Pet.objects.filter(slug="bee").update(status=Pet.Status.TAKEN_DOWN)
    call_command("load_bundled_pets")
    assert (Pet.objects.count(), bundled()) == (3, 1)


def test_bundled_pets_leave_the_draws_once_there_are_enough_others(db):
    ours = make_pet(source=Pet.Source.BUNDLED)
    for _ in range(ENOUGH_TO_RETIRE_BUNDLED - 1):
        make_pet()
    assert ours in Pet.objects.drawable()
    make_pet()
    assert ours not in Pet.objects.drawable()
    assert ours in Pet.objects.public()


def test_adult_pets_are_never_drawn_and_do_not_retire_the_bundled_ones(db):
    ours = make_pet(source=Pet.Source.BUNDLED)
    for _ in range(ENOUGH_TO_RETIRE_BUNDLED):
        make_pet(tags=["NSFW"])
    assert list(Pet.objects.drawable()) == [ours]
