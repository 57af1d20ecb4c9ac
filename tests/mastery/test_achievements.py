"""Each story stops one step short of its achievement, yields, and then earns it."""

from unittest import mock

import pytest

from arena.arenas import ARENAS
from arena.models.rooms import BUILT_IN_BOTS
from arena.rooms import actions
from arena.rounds import referee
from harness.factories import give_pet, make_pet, make_user
from mastery.achievements import ACHIEVEMENTS
from pets.moves import MOVES
from solo import runs
from solo.gauntlet.stages import STAGES
from tests.support import rooms, solo, tournaments
from tests.support.mastery import Part, earned_by, fight, idle, settle

EASY, NORMAL, HARD = BUILT_IN_BOTS
STORIES = {}


def story(tell):
    STORIES[tell.__name__.replace("_", "-")] = tell
    return tell


def finish_run(run, stars=(True, False, False)):
    parts = [Part(None, team=each.team) for each in run.round.fighters.all()]
    with mock.patch("solo.daily.copies.is_a_copy", return_value=False):  # It needs a real replay.
        return settle(run.round, parts, trial={"stars": stars, "score": 1000, "health": 50})


def clear(user, slugs, stars=(True, False, False)):
    give_pet(user)
    return [finish_run(runs.start_stage(user, slug), stars) for slug in slugs][-1]


def settle_in(room, winner):
    room.refresh_from_db()
    assert room.round.fighters.first().user == winner
    return settle(room.round, [Part(None), Part(None)])


@story
def first_win(me, rival, next_day):
    fight(me, HARD)
    fight(me, idle(rival))
    fight(me, Part(rival, leaves=True))
    fight(rival, me)
    yield
    yield fight(me, rooms.make_visitor("Sam"))


@story
def hat_trick(me, rival, next_day):
    fight(Part(me, knockouts=2), EASY, EASY, EASY)
    fight(Part(me, knockouts=3), EASY, EASY, idle(rival))
    yield
    yield fight(EASY, Part(me, knockouts=3), EASY, EASY, EASY)


@story
def last_of_eight(me, rival, next_day):
    fight(me, *[EASY] * 6)
    fight(me, *[EASY] * 6, idle(rival))
    fight(EASY, me, *[EASY] * 6)
    yield
    yield fight(me, *[EASY] * 6, rival)


@story
def by_a_thread(me, rival, next_day):
    fight(Part(me, totals={"health": 11}), rival)
    fight(Part(me, team=0, totals={"health": 0}), Part(EASY, team=0), Part(rival, team=1))
    yield
    yield fight(Part(me, totals={"health": 10}), rival)


@story
def barely_a_scratch(me, rival, next_day):
    unhurt = Part(me, totals={"lost": 20})
    fight(Part(me, totals={"lost": 21}), HARD)
    fight(unhurt, EASY)
    fight(unhurt, idle(rival))
    fight(unhurt, HARD, EASY)
    yield
    yield fight(unhurt, idle(rival, keys=30))


@story
def quick_work(me, rival, next_day):
    fight(me, HARD, ticks=1381)
    fight(me, EASY, ticks=1380)
    fight(me, Part(rival, leaves=True), ticks=1380)
    yield
    yield fight(me, NORMAL, ticks=1380)


@story
def underdog(me, rival, next_day):
    def with_overall(stat):
        return Part(rival, copy=give_pet(rival, make_pet(power=stat, speed=stat, defense=stat, stamina=stat)))

    fight(me, with_overall(64))
    fight(me, with_overall(65), EASY)
    yield
    yield fight(me, with_overall(65))


@story
def outnumbered(me, rival, next_day):
    own, foes = Part(me, team=0), [Part(rival, team=1), Part(HARD, team=1)]
    fight(me, rival, HARD)
    fight(own, Part(EASY, team=0), *foes)
    fight(own, foes[0], Part(HARD, team=2))
    fight(own, foes[0], Part(EASY, team=1))
    yield
    yield fight(own, *foes)


def won_with(total, least):
    def tell(me, rival, next_day):
        fight(Part(me, totals={total: least - 1}), EASY)
        fight(EASY, Part(me, totals={total: least}))
        yield
        yield fight(Part(me, totals={total: least}), EASY)

    return tell


STORIES |= {
    "brick-wall": won_with("blocks", 8),
    "mind-your-step": won_with("slams", 3),
    "medic": won_with("revives", 1),
    "star-struck": won_with("stars", 4),
}


@story
def world_tour(me, rival, next_day):
    first, *others, last = ARENAS
    for arena in (first, first, *others):
        fight(me, EASY, arena=arena)
    fight(EASY, me, arena=last)
    fight(me, EASY, rules=1)
    yield
    yield fight(me, EASY, arena=last)


@story
def repertoire(me, rival, next_day):
    first, *others, last = (Part(me, copy=give_pet(me, make_pet(move=move))) for move in MOVES)
    for own in (first, first, *others):
        fight(own, EASY)
    fight(EASY, last)
    yield
    yield fight(last, EASY)


@story
def well_known(me, rival, next_day):
    others = [make_user(f"other{number}") for number in range(9)]
    fight(me, *others[:5])
    fight(me, *others[3:], rooms.make_visitor("Sam"))
    fight(me, idle(rival), EASY)
    yield
    yield fight(me, rival)


@story
def contender(me, rival, next_day):
    for _ in range(24):
        fight(me, rival, rated=True)
    fight(me, rival)
    fight(rival, me, rated=True)
    yield
    yield fight(me, rival, rated=True)


@story
def series_champion(me, rival, next_day):
    room = rooms.room_of(me, rival, series=2)
    rooms.act(room, actions.launch, me)
    settle_in(room, me)
    yield
    rooms.act(room, actions.launch, me)
    yield settle_in(room, me)


@story
def big_occasion(me, rival, next_day):
    def win_match(tournament):
        match = next(
            each for each in tournaments.open_matches(tournament) if me.player in tournaments.players_of(each)
        )
        tournaments.gather(match)
        round_ = match.rounds.get().round
        return settle(round_, [Part(None), Part(None)], winner=round_.fighters.get(user=me).slot)

    def reach_the_final():
        cup = tournaments.started(rival, field)
        win_match(cup)
        tournaments.fight(*tournaments.open_matches(cup))
        return cup

    field = [me, rival, make_user("cat"), make_user("dan")]
    small = reach_the_final()
    finalists = tournaments.open_matches(small)[0].still_in()
    absent = small.entries.exclude(pk__in=[each.pk for each in finalists]).first()
    small.entries.filter(pk=absent.pk).update(has_come=False)
    win_match(small)
    cup = reach_the_final()
    yield
    yield win_match(cup)


@story
def giant_slayer(me, rival, next_day):
    clear(me, list(STAGES)[:4])
    run = runs.start_stage(me, list(STAGES)[4])
    solo.hand_in(run, b"", 0, over=False)
    yield
    yield clear(me, list(STAGES)[4:5])


@story
def ran_the_gauntlet(me, rival, next_day):
    *others, last = STAGES
    clear(me, [*others, others[0]])
    yield
    yield clear(me, [last])


@story
def constellation(me, rival, next_day):
    *others, last = STAGES
    clear(me, others, (True, True, True))
    clear(me, [last, last], (True, True, False))
    yield
    yield clear(me, [last], (True, False, True))


@story
def perfect_day(me, rival, next_day):
    clear(me, ["opening-bell"], (True, True, True))
    finish_run(solo.start_daily(me), (True, True, False))
    finish_run(solo.start_daily(me), (True, False, True))
    yield
    yield finish_run(solo.start_daily(me), (True, True, True))


@story
def full_week(me, rival, next_day):
    for wins in (0, 1, 0, 1, 1, 2, 1, 1, 1):
        for _ in range(wins):
            finish_run(solo.start_daily(me))
        next_day()
    yield
    yield finish_run(solo.start_daily(me))


@pytest.mark.parametrize("slug", ACHIEVEMENTS)
def test_a_near_miss_earns_nothing_the_real_thing_earns_it_and_voiding_takes_it_back(
    slug, alice, bob, pets, next_day
):
    told = STORIES[slug](alice, bob, next_day)
    next(told)
    assert slug not in earned_by(alice)
    round_ = next(told)
    assert earned_by(alice)[slug] == round_.pk
    referee.overturn(round_.pk)
    assert slug not in earned_by(alice)


def test_an_achievement_stays_with_its_first_round_and_passes_to_the_next_if_that_is_voided(alice, bob):
    first, second, _ = (fight(alice, bob) for _ in range(3))
    assert earned_by(alice) == {"first-win": first.pk}
    referee.overturn(first.pk)
    assert earned_by(alice) == {"first-win": second.pk}


def test_voiding_an_early_step_takes_back_what_a_later_round_completed(alice):
    first, *_ = (fight(alice, EASY, arena=arena) for arena in ARENAS)
    assert "world-tour" in earned_by(alice)
    referee.overturn(first.pk)
    assert earned_by(alice) == {}


@pytest.mark.parametrize("how", ["leaves", "lies"])
def test_somebody_who_leaves_or_fouls_earns_none(alice, how):
    fight(EASY, Part(alice, knockouts=3, **{how: True}), EASY, EASY, EASY)
    assert earned_by(alice) == {}
