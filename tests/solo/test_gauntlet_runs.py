from dataclasses import replace

import pytest
from django.utils import timezone

from accounts.models import Rarity
from arena import engine
from arena.models import Room, Round
from arena.rounds import input_log, referee, samples
from arena.sweep import sweep
from foundation.errors import Refusal
from harness.factories import give_pet, make_pet, make_user
from pets.models import Pet
from pets.moves import MOVES
from solo import results, runs
from solo.gauntlet.progress import next_stage, progress_of
from solo.gauntlet.stages import FIRST_CLEAR_PAYS, STAGES
from solo.models import Run
from solo.signals import run_judged
from tests.support.solo import chase, hand_in, mark_cleared, start_easy_stage, win


def totals(user):
    user.refresh_from_db()
    return user.points, user.wins


def test_a_first_clear_earns_its_stars_opens_the_next_stage_and_pays_once_without_a_win(player):
    first, second = win(start_easy_stage(player)), win(start_easy_stage(player))
    assert first.star_flags == [True, False, True]
    assert (first.points, second.points) == (FIRST_CLEAR_PAYS, 0)
    assert totals(player) == (FIRST_CLEAR_PAYS, 0)
    assert next_stage(player).number == 2


def test_stars_of_different_runs_add_up(player):
    for bits in (0b011, 0b101):
        Run.objects.filter(pk=runs.start_stage(player, "opening-bell").pk).update(stars=bits)
    assert progress_of(player).star_count == 3


def test_each_judged_run_is_announced_once_with_its_stars(player):
    heard = []

    def listen(**signal):
        heard.append((signal["run"].stage, signal["run"].is_cleared))

    run_judged.connect(listen)
    try:
        referee.judge(win(start_easy_stage(player)).pk)
        hand_in(start_easy_stage(player), b"", 10, over=False)
    finally:
        run_judged.disconnect(listen)
    assert heard == [("opening-bell", True), ("opening-bell", False)]


def test_the_server_issues_the_setup_with_the_chosen_copy_and_a_new_seed(player, bundled):
    copy = give_pet(player, bundled["batch"], rarity=Rarity.LEGENDARY)
    one, other = (runs.start_stage(player, "opening-bell", copy.pk).round.setup for _ in range(2))
    assert (one["fighters"][0]["move"], one["fighters"][0]["stats"]["power"]) == ("blink", copy.stats.power)
    assert one["seed"] != other["seed"]


def test_a_locked_stage_an_unknown_one_and_another_accounts_pet_are_refused(player, bob):
    with pytest.raises(Refusal, match="locked"):
        runs.start_stage(player, "pillar-to-post")
    with pytest.raises(Refusal, match="no such stage"):
        runs.start_stage(player, "nowhere")
    with pytest.raises(Refusal, match="not in your collection"):
        runs.start_stage(player, "opening-bell", give_pet(bob).pk)
    assert not Round.objects.exists()


def test_attempts_are_limited(player, monkeypatch):
    monkeypatch.setattr(runs, "RUNS", replace(runs.RUNS, allowed=1))
    runs.start_stage(player, "opening-bell")
    with pytest.raises(Refusal, match="Too many attempts"):
        runs.start_stage(player, "opening-bell")


def test_calling_a_run_over_before_it_is_won_earns_nothing(player):
    run = start_easy_stage(player)
    log, ticks = chase(run)
    hand_in(run, log, ticks - 30)
    sweep()
    referee.judge(run.pk)
    run.refresh_from_db()
    assert (run.stars, run.note, totals(player)) == (0, results.FOULED, (0, 0))


def test_a_win_whose_snapshots_were_false_earns_nothing(player):
    run = start_easy_stage(player)
    log, ticks = chase(run)
    run = hand_in(run, log, ticks, samples=samples.sample(ticks, 0, b"a better ending"))
    assert (run.stars, run.note) == (0, results.FOULED)


def test_a_run_that_is_cut_off_loses_only_that_attempt(player):
    win(start_easy_stage(player))
    run = start_easy_stage(player, "big-swing")
    log, ticks = chase(run)
    run = hand_in(run, log, ticks - 1, over=False, blameless=True)
    assert (run.stars, run.note, run.round.status) == (0, results.ABANDONED, Round.Status.JUDGED)
    assert win(start_easy_stage(player, "big-swing")).points == FIRST_CLEAR_PAYS


def test_handing_in_a_run_again_changes_nothing(player):
    run = start_easy_stage(player)
    log, ticks = chase(run)
    hand_in(run, b"", 10, over=False)
    assert hand_in(run, log, ticks).stars == 0


def test_the_sweep_leaves_a_live_run_alone_and_ends_one_whose_process_died(player, wait):
    run = start_easy_stage(player)
    run.round.setup["trial"]["lasts"] = 1  # so that standing idle would win
    run.round.started_at = timezone.now()  # by the clock that `wait` moves
    run.round.save()
    sweep()
    assert Round.objects.get().status == Round.Status.RUNNING
    wait(days=2)
    sweep()
    referee.judge(run.pk)
    run.refresh_from_db()
    assert (run.stars, run.note) == (0, results.ABANDONED)


def test_a_suspended_account_earns_nothing(player):
    run = start_easy_stage(player)
    type(player).objects.filter(pk=player.pk).update(is_active=False)
    assert (win(run).note, totals(player)) == (results.SUSPENDED, (0, 0))


def test_a_voided_run_loses_its_stars_and_points_and_is_not_paid_again(player):
    referee.overturn(win(start_easy_stage(player)).pk)
    assert (totals(player), next_stage(player).number) == ((0, 0), 1)
    assert win(start_easy_stage(player)).is_cleared
    assert totals(player) == (0, 0)


def test_a_stored_run_replays_the_same_after_its_stage_is_edited_and_its_pets_are_taken_down(
    player, client, monkeypatch
):
    run = win(start_easy_stage(player))
    monkeypatch.setitem(STAGES, "opening-bell", STAGES["three-am"])
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN, power=99)
    tape = client.get(run.get_absolute_url()).context["replay"]
    again = engine.replay(tape["rules"], tape["setup"], tape["log"])
    assert (again.trial["stars"], again.trial["score"]) == (run.star_flags, run.score)
    assert {each["pet"] for each in tape["cast"]} == {"Retired pet"}
    assert tape["log"] == input_log.entries(run.round.log)


def test_runs_stay_out_of_the_lobby_and_the_lists_of_rounds(player, client):
    run = win(start_easy_stage(player))
    page = client.get(player.get_absolute_url())
    assert (len(page.context["fights"]), run.pk in page.text, Room.objects.count()) == (0, False, 0)
    assert "1 stage cleared" in page.text
    assert client.get("/api/rounds").json()["rounds"] == []


def test_moderators_see_runs_only_when_they_ask_for_them(player, client):
    run = win(start_easy_stage(player))
    client.force_login(make_user("root", is_staff=True, is_superuser=True))
    pages = [client.get(f"/admin/arena/round/{query}").text for query in ("", "?kind=solo", "?q=alice")]
    assert [run.pk in page for page in pages] == [False, True, True]


def test_on_a_site_without_the_bundled_pets_others_stand_in_and_the_fight_is_the_same(alice, client):
    stand_ins = {
        move: make_pet(f"a-{move}", move=move, name=f"<i>{move}") for move in MOVES if move != "hook"
    }
    make_pet("adult", move="hook", adult=True)
    give_pet(alice, stand_ins["ram"])
    mark_cleared(alice, "opening-bell", "big-swing", "the-wall")
    round_ = runs.start_stage(alice, "double-act").round
    shell, hook = round_.fighters.exclude(slot=0)
    assert (shell.pet, hook.move, hook.pet.adult) == (stand_ins["shell"], "hook", False)
    assert "&lt;i&gt;shell and " in client.get("/gauntlet/double-act").text
