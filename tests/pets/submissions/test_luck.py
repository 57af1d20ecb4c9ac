from harness.factories import build_pet
from harness.packages import package_files
from pets import luck
from pets.models import Pet
from pets.moves import move_of
from pets.stats import compute_stats
from tests.support.submitting import post_files, send_pet, signed_in

NO_COUNTS = {"likes": 0, "downloads": 0, "views": 0}


def test_neither_choosing_an_id_nor_sending_again_changes_a_submissions_luck(alice, settings):
    ids = sorted((f"mochi-{number}" for number in range(2000)), key=luck.total_luck)
    worst, best = (compute_stats(each, "Mochi", **NO_COUNTS) for each in (ids[0], ids[-1]))
    assert best.overall - worst.overall > 15
    for seed, chosen in enumerate((ids[0], ids[-1])):
        settings.SECRET_KEY = f"changed {seed} times"
        post_files(signed_in(alice), package_files(seed, id=chosen, license="MIT"))

    first, second = Pet.objects.order_by("pk")

    assert (first.slug, second.slug) == (ids[0], ids[-1])
    assert first.stats == second.stats == compute_stats(first.luck_seed, "Mochi", **NO_COUNTS)


def test_another_account_gets_another_seed_but_no_better_pet(db, django_user_model):
    seeds = {luck.seed_for(django_user_model(pk=number)) for number in range(1, 101)}
    overalls = {compute_stats(seed, "Mochi", **NO_COUNTS).overall for seed in seeds}
    assert len(seeds) == 100
    assert max(overalls) - min(overalls) <= 1


def test_a_pet_from_before_seeds_keeps_its_numbers_when_it_is_replaced(alice):
    old = build_pet("mochi", source="submission", publisher=alice)
    old.save()
    new = send_pet(alice, replacing=old, license="MIT")
    assert new.stats == compute_stats("mochi", "Mochi", **NO_COUNTS)


def test_a_pet_whose_id_is_taken_keeps_the_move_of_that_id(alice, bob):
    first, second = send_pet(alice, 0, "Biscuit", license="MIT"), send_pet(bob, 1, "Biscuit", license="MIT")
    assert (second.slug != first.slug, move_of(second.slug) != first.move) == (True, True)
    assert second.move == first.move
