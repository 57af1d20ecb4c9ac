import random
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction

from accounts.closing import delete_account
from arena.models import Fighter, Round
from arena.rounds import hosting, referee
from arena.signals import round_settled
from harness.factories import make_user
from rankings import tasks
from rankings.models import RatedResult, RatedRound, Rating
from rankings.ratings import ratings_of, rebuilding, verdicts
from rankings.skill import formula
from rankings.tiers import PROVISIONAL_ROUNDS, tier_of
from tests.support.rankings import launch, play, ratings, settle, veterans


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(rebuilding, "BATCH", 4)
    monkeypatch.setattr(rebuilding, "PAUSE_SECONDS", 0)


def everything():
    return (
        list(RatedResult.objects.order_by("fighter_id").values_list("account", "mu", "sigma", "rounds")),
        list(Fighter.objects.order_by("pk").values_list("rating", "rating_change", "rating_note")),
        list(Rating.objects.order_by("pk").values()),
    )


def rebuild():
    call_command("rebuild_ratings", stdout=(output := StringIO()))
    return output.getvalue().strip()


def test_a_rating_is_provisional_at_first_and_then_has_a_tier(cast):
    ann = cast[0]
    for number in range(1, PROVISIONAL_ROUNDS + 1):
        fighter = play(ann, cast[1 + number % 3]).fighters.get(user=ann)
        rating = Rating.objects.get(user=ann)
        assert rating.is_provisional == fighter.rating_is_provisional == (number < PROVISIONAL_ROUNDS)
    assert rating.number == formula.START + sum(ann.fights.values_list("rating_change", flat=True))
    assert f"Your tier is now {rating.tier}." in fighter.rating_note
    assert ratings_of([ann.pk, make_user("idle").pk]) == {ann.pk: rating.number}


@pytest.mark.parametrize(("number", "tier"), [(1399, "Bronze"), (1400, "Silver"), (2000, "Master")])
def test_tiers(number, tier):
    assert tier_of(number) == tier


def test_stored_wins_over_one_account_fade_to_nothing_for_a_week(cast, clock):
    ann, ben, *_ = cast
    clock("2099-01-01")
    rounds = [play(ann, ben) for _ in range(formula.FADED_WINS + 1)]
    assert [each.rating_change for each in rounds[-1].fighters.all()] == [0, 0]
    assert formula.REPEATED in rounds[-1].fighters.first().rating_note
    clock("2099-01-08")
    assert play(ben, ann).fighters.first().rating_change > 0


def test_unconfirmed_accounts_add_no_more_than_the_limit(cast):
    for number in range(4):
        last = play(cast[0], make_user(f"spare{number}"), make_user(f"other{number}"))
    assert 0 < ratings()["ann"] - formula.START <= formula.FROM_NEW_ACCOUNTS
    assert formula.in_words(formula.NEW) in last.fighters.first().rating_note


def test_a_host_that_fouled_comes_last(cast):
    round_ = launch(*cast[:3])
    round_.fighters.filter(slot=1).update(foul="invented an input")
    settle(round_)
    assert ratings()["ben"] < ratings()["cat"] < ratings()["ann"]


def test_a_round_that_is_void_from_the_start_is_not_rated(cast):
    hosting.declare_void(launch(*cast), "The server lost part of this round's log.")
    assert not RatedRound.objects.exists()


def test_the_database_refuses_to_rate_a_round_twice(cast):
    round_, before = play(*cast), everything()
    with pytest.raises(IntegrityError), transaction.atomic():
        verdicts.move_ratings(round=round_)
    assert everything() == before


def test_a_verdict_that_fails_later_leaves_no_rating(cast):
    def fail(**signal):
        raise RuntimeError

    round_ = launch(*cast)
    round_settled.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            settle(round_)
    finally:
        round_settled.disconnect(fail)
    assert ratings() == {}
    settle(round_)
    assert Rating.objects.get(user=cast[0]).rounds == 1


def test_deleting_an_account_in_mid_round_does_not_rob_the_winner(cast):
    round_ = launch(*cast[:2])
    delete_account(cast[1])
    settle(round_)
    assert ratings()["ann"] > formula.START


def test_a_rebuild_gives_the_same_numbers_whatever_became_of_the_accounts(cast, clock):
    dice, people = random.Random(1), [*cast, newcomer := make_user("eve")]
    for day in range(1, 23):
        clock(f"2099-01-{1 + day // 2:02}")
        drawn = dice.sample(people, dice.randint(2, 5))
        play(*([drawn[:2], drawn[2:]] if len(drawn) == 4 else drawn))
    assert Fighter.objects.filter(rating_note__contains=formula.REPEATED).exists()
    delete_account(cast[3])
    newcomer.emailaddress_set.create(email=newcomer.email, verified=True)
    before = everything()
    assert rebuild() == "Rated rounds: 22. Ratings: 4. Changed: 0."

    RatedResult.objects.update(mu=0, sigma=1, rounds=0, place=0, counts=False)
    Fighter.objects.update(rating=1, rating_change=1)
    Rating.objects.filter(user=cast[0]).delete()
    Rating.objects.update(number=7)
    assert rebuild() == "Rated rounds: 22. Ratings: 4. Changed: 4."
    assert everything() == before


def test_a_rebuild_needs_nothing_but_the_rounds(cast):
    for turn in range(5):
        play(*cast[turn % 3 :])
    before = everything()
    RatedRound.objects.all().delete()
    Rating.objects.create(user=make_user("ghost"), number=3000, rounds=99, is_provisional=False)
    rebuild()
    assert everything() == before


def test_voiding_a_round_gives_the_ratings_of_a_site_where_it_never_happened(cast):
    twins = veterans("Ann2", "Ben2", "Cat2", "Dan2")
    script = [(0, 1), (3, 0), (0, 1), (0, 1, 2), (0, 1), (0, 1), (2, 1), (1, 0), (0, 2), (2, 0, 1)]
    rounds = [play(*(cast[each] for each in order)) for order in script]
    for order in [script[0], *script[3:], (1, 2)]:
        play(*(twins[each] for each in order))

    referee.overturn(rounds[2].pk)
    assert rebuilding.rebuild_next_batch() == 4
    # The worker is killed there. A verdict and another voiding come before the next one starts.
    play(cast[1], cast[2])
    referee.overturn(rounds[1].pk)
    tasks.catch_up_ratings()

    now = ratings()
    assert [now.get(each.handle) for each in cast] == [now.get(each.handle) for each in twins]
    assert "dan" not in now
    assert not rounds[1].fighters.exclude(rating=None).exists()
    assert "rating changes were taken back" in Round.objects.get(pk=rounds[1].pk).void_notice
    assert rebuild().endswith("Changed: 0.")


def test_each_players_note_is_in_their_own_language(cast):
    ann, ben, *_ = cast
    ben.language = "es"
    ben.save(update_fields=["language"])
    notes = dict(play(ann, ben).fighters.values_list("user", "rating_note"))
    assert "provisional for 9 more rounds" in notes[ann.pk]
    assert "provisional durante 9 rondas más" in notes[ben.pk]
