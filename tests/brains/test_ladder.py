from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.closing import delete_account, suspend
from arena import engine
from arena.models import Round
from arena.rounds import input_log
from brains import entering, ladder, quotas
from brains.models import Brain, Result, Version
from foundation.errors import Refusal
from harness.factories import give_pet
from tests.support.brains import IDLER, QUITTER, enter_brain, make_bosses_quit, settle

pytestmark = [pytest.mark.usefixtures("house"), pytest.mark.database]


@pytest.fixture(autouse=True)
def _short_ladder(monkeypatch):
    monkeypatch.setattr(ladder, "SETTLED_AFTER_ROUNDS", 6)


def standing(brain):
    return Brain.objects.get(pk=brain.pk).current


def test_a_brain_passes_each_boss_in_turn_and_then_the_work_stops(alice):
    make_bosses_quit()
    brain = enter_brain(alice)
    assert brain.rank is None
    settle()
    version = standing(brain)
    assert (version.league_name, version.rounds, version.is_settled) == ("Champion", 18, True)
    rivals = list(version.results.order_by("pk").values_list("rival", flat=True))
    assert rivals == ["starter"] * 6 + ["blocker"] * 6 + ["reader"] * 6
    assert list(version.results.order_by("pk").values_list("slot", flat=True)) == [0, 1] * 9
    assert Brain.objects.get(pk=brain.pk).rank == 1
    alice.refresh_from_db()
    assert (alice.points, alice.wins, alice.fights.count()) == (0, 0, 0)


def test_one_that_cannot_pass_stops_trying_and_its_rounds_replay(alice, client):
    brain = enter_brain(alice, QUITTER)
    settle()
    version = standing(brain)
    assert (version.league, version.boss_rounds, version.may_pass_boss) == (0, 6, False)
    round_ = version.results.first().round
    outcome = engine.replay(round_.rules, round_.setup, input_log.entries(round_.log))
    assert outcome.winner == round_.fighters.get(won=True).slot
    page = client.get(round_.get_absolute_url())
    assert (page.status_code, "give up" in page.text) == (200, False)


def test_the_least_known_brain_plays_first(alice, bob):
    known, new = enter_brain(alice, QUITTER, rounds=4), enter_brain(bob, QUITTER)
    ladder.play_next()
    assert [standing(each).pairings for each in (known, new)] == [0, 1]


def test_a_dead_workers_pairing_is_played_again_and_counted_once(alice, monkeypatch):
    brain, store, unstored = enter_brain(alice, QUITTER), ladder._store, []
    monkeypatch.setattr(ladder, "_store", lambda *pairing: unstored.append(pairing))
    assert [ladder.play_next(), ladder.play_next()] == [True, False]
    Version.objects.update(claimed_until=timezone.now() - timedelta(seconds=1))
    ladder.play_next()
    assert unstored[0][2] == unstored[1][2]
    for pairing in unstored:
        store(*pairing)
    assert (standing(brain).rounds, Round.objects.count()) == (2, 2)


def test_going_back_to_a_version_brings_its_standing_back(alice):
    brain = enter_brain(alice, rating=1900, league=2, rounds=40, is_settled=True)
    assert entering.submit(alice, QUITTER).current.league == 0
    entering.go_back(brain, 1)
    assert (standing(brain).rating, standing(brain).league, ladder.play_next()) == (1900, 2, False)


def test_sending_the_same_file_twice_makes_one_version(alice):
    brain = enter_brain(alice)
    entering.submit(alice, IDLER)
    assert brain.versions.count() == 1


def test_an_account_has_only_so_many_brains(alice):
    for _ in range(quotas.BRAINS):
        enter_brain(alice)
    with pytest.raises(Refusal, match="which is the limit"):
        entering.submit(alice, IDLER, copy_id=give_pet(alice).pk)


def test_new_rules_start_a_new_ladder(alice):
    brain = enter_brain(alice, QUITTER)
    settle()
    Version.objects.update(rules=2)
    ladder.open_ladder("default")
    version = standing(brain)
    assert (version.rounds, version.rating, version.is_settled, version.source) == (0, 1500, False, QUITTER)
    assert (Result.objects.count(), Brain.objects.get(pk="starter").current.rating) == (0, 1200)


def test_old_rounds_are_pruned(alice, monkeypatch):
    enter_brain(alice, QUITTER)
    settle()
    newest = set(Result.objects.values_list("round", flat=True)[:4])
    monkeypatch.setattr(ladder, "RESULTS_KEPT", 2)
    ladder.prune()
    assert set(Round.objects.values_list("pk", flat=True)) == newest


def test_a_suspended_accounts_brain_rests_and_a_deleted_ones_source_is_gone(alice):
    enter_brain(alice, QUITTER)
    ladder.play_next()
    suspend(alice)
    assert not ladder.play_next()
    delete_account(alice)
    assert not Version.objects.filter(source=QUITTER).exists()
