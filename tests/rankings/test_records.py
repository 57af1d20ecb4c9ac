from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.db.models import F

from accounts.closing import delete_account, suspend
from accounts.models import PointsEntry
from arena.rounds import referee
from harness.factories import make_pet
from pets.models import Pet
from rankings import records
from rankings.models import PeriodScore, PetRecord, PetTotal, Season
from rankings.templatetags.ranking_tags import graph_of
from tests.support.rankings import BOT, launch, play, ratings
from tests.support.rooms import make_visitor

past = import_module("rankings.migrations.0002_count_the_past")


def meetings(user, rival=None):
    return [(each.rival.handle, each.ahead, each.behind) for each in records.head_to_head(user, rival)]


def best(pet):
    return [(each.user.handle, each.wins, each.rounds) for each in records.best_players(pet)]


def total(pet):
    return records.pet_total(pet).wins, records.pet_total(pet).rounds


def test_head_to_head_goes_by_placing_and_leaves_out_teammates_bots_and_void_rounds(cast):
    ann, ben, cat, dan = cast
    play(cat, ann, ben, BOT, make_visitor("Vic"), rated=False)
    play([ann, cat], [ben, dan])
    play(ben, ann)
    referee.overturn(play(dan, ann).pk)
    launch(dan, ann)
    assert meetings(ann) == [("ben", 2, 1), ("cat", 0, 1), ("dan", 1, 0)]
    assert meetings(ben, ann) == [("ann", 1, 2)]
    assert meetings(ann, ann) == []
    suspend(ben)
    assert meetings(ann) == [("cat", 0, 1), ("dan", 1, 0)]


def test_a_profile_shows_the_rating_its_graph_and_the_readers_own_record_first(client, cast):
    ann, ben, cat, _ = cast
    pet = make_pet(name="<i>Mochi</i>")
    for rival in (ben, ben, cat):
        play(ann, rival, pet=pet)
    client.force_login(cat)
    page = client.get("/players/ANN").text
    assert f"{ratings()['ann']}?" in page
    assert f"The rating went from 1500 to {ratings()['ann']}" in page
    table = page.partition("Head to head")[2]
    assert table.index("/players/cat") < table.index("/players/ben")
    assert "&lt;i&gt;Mochi" in page.partition("Results by pet")[2]
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    assert "Mochi" not in client.get("/players/ann").text


def test_the_graph_spans_its_numbers_with_round_marks():
    graph = graph_of([1500, 1650, 1575])
    assert graph.marks == [1700, 1600, 1500, 1400]
    assert graph.points == "0.0,66.7 50.0,16.7 100.0,41.7"
    assert graph_of([1500, 1500]).points == "0.0,50.0 100.0,50.0"


def test_a_pets_page_shows_its_wins_and_best_players_until_they_are_voided_or_leave(client, cast):
    ann, ben, cat, _ = cast
    pet = make_pet()
    assert "Nobody has fought" in client.get(pet.get_absolute_url()).text
    rounds = [play(*pair, pet=pet, rated=False) for pair in [(ann, ben), (ann, ben), (ben, ann), (cat, ben)]]
    assert (total(pet), best(pet)) == ((4, 8), [("ann", 2, 3), ("cat", 1, 1), ("ben", 1, 4)])
    page = client.get(pet.get_absolute_url()).text
    assert "It won 50% of its 8 rounds" in page
    assert "/players/cat" in page
    referee.overturn(rounds[2].pk)
    assert (total(pet), best(pet)) == ((3, 6), [("ann", 2, 2), ("cat", 1, 1)])
    suspend(ann)
    delete_account(cat)
    assert (total(pet), best(pet)) == ((3, 6), [])


def test_rounds_against_only_bots_count_for_no_pet(cast):
    ann, ben, *_ = cast
    play(ann, BOT, rated=False)
    referee.overturn(play([ann, ben], [BOT, BOT], rated=False).pk)
    assert not PetTotal.objects.exists()
    assert not PetRecord.objects.exists()


def test_the_migration_counts_the_past_as_the_verdicts_would_have(cast):
    ann, ben, cat, dan = cast
    play(ann, ben, BOT, rated=False, pet=make_pet())
    play([cat, ann], [ben, dan], pet=make_pet())
    play(make_visitor("Vic"), ann, rated=False)
    play([ann, ben], [BOT, BOT], rated=False)
    play(dan, BOT, rated=False)
    referee.overturn(play(ann, ben, rated=False).pk)
    launch(ann, ben)
    suspend(cat)

    def counted():
        return [
            set(PeriodScore.objects.values_list("user", "period", "points", "wins", "is_listed")),
            set(PetRecord.objects.values_list("user", "pet", "rounds", "wins", "is_listed")),
            set(PetTotal.objects.values_list("pet", "rounds", "wins")),
            set(Season.objects.values_list("month")),
        ]

    live = counted()
    past.forget(apps, None)
    PointsEntry.objects.filter(kind="reversal").update(earned_at=F("earned_at") + timedelta(days=40))
    past.count_points(apps, None)
    past.count_rounds(apps, None)
    assert counted() == live
