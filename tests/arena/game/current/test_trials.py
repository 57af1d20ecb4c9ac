"""What a round for one person adds to the rules."""

import json

import pytest

from arena import engine
from arena.quickjs import ScriptError
from tests.arena.game.bout import DASH, GUARD, RIGHT
from tests.arena.game.current.fight import Fight, pet, random_round, rules
from tests.arena.game.current.test_properties import CHECK, under_node

DUMMY = {"behaviour": "dummy"}


def bot(move="fireball", team=None, **role):
    return pet(move, bot=1, team=team) | {"role": role}


def trial(*cast, twists=(), goals=(), lasts=0, apart=1200):
    own = pet(team=0 if "team" in cast[0] else None)
    return Fight(own, *cast, trial={"twists": twists, "goals": goals, "lasts": lasts}, apart=apart)


def random_trial(seed):
    setup, log = random_round(seed)
    twists, behaviours = rules().run("return [rules.TWISTS, rules.BEHAVIOURS]")
    phases = [{"below": 80, "move": "trap", "recharge": 20}, {"below": 60, "bot": 3, "pace": 130}]
    roles = [
        {},
        {"giant": True, "health": 900, "phases": phases},
        {"wave": 1},
        {"prey": 0, "revivable": True},
    ]
    roles += [{"behaviour": behaviours[(seed + n) % len(behaviours)]} for n in range(4)]
    for slot, entry in enumerate(setup["fighters"]):
        entry |= {"role": roles[slot], "bot": entry["bot"] or 2}
    unending = [name for name in twists if name != "calm"]
    return setup | {"trial": {"twists": [unending[seed % len(unending)]]}}, log


@pytest.mark.node
def test_snapshots_of_trials_round_trip_and_stay_small():
    code = CHECK + "console.log(JSON.stringify(values.map((round) => check(rules, ...round))))"
    results = under_node(code, [random_trial(seed) for seed in range(24)])
    assert [each for each in results if isinstance(each, str)] == []


@pytest.mark.node
def test_v8_and_quickjs_agree_on_trials():
    rounds = [random_trial(seed) for seed in range(8)]
    code = "console.log(JSON.stringify(values.map((round) => JSON.stringify(rules.replay(...round)))))"
    states = under_node(code, rounds)
    assert states == [engine.replay(engine.CURRENT_RULES, setup, log).state for setup, log in rounds]
    assert json.loads(states[0], parse_float=lambda text: pytest.fail(f"{text} is no integer"))


def test_a_trial_that_changes_nothing_plays_as_an_ordinary_round_does():
    setup = {"seed": 5, "map": "crater", "fighters": [pet("hook", bot=3), pet("slam", bot=3)]}
    plain, as_trial = (engine.replay(2, each, []) for each in (setup, setup | {"trial": {}}))
    assert (as_trial.ticks, as_trial.fighters) == (plain.ticks, plain.fighters)
    assert (plain.trial, as_trial.trial["stars"]) == ({}, [plain.winner == 0])


def test_a_dummy_stands_still_and_never_fades():
    fight = trial(bot(**DUMMY), twists=["calm"], apart=3000).hold(2400)
    assert (fight[1]["x"], fight.lost(0), fight.lost(1)) == (1500, 0, 0)


def test_armour_blunts_blows_and_health_is_a_percentage():
    plain, tough = (trial(bot(**DUMMY, **role)).swing() for role in ({}, {"armour": 300, "health": 300}))
    assert 0 < tough.lost(1) <= plain.lost(1) / 2
    assert tough[1]["maxHealth"] == 3 * plain[1]["maxHealth"]


def test_a_boss_changes_its_move_throws_foes_back_and_calls_the_next_wave():
    boss = bot("slam", 1, **DUMMY, giant=True, phases=[{"below": 50, "move": "hook"}])
    fight = trial(boss, bot(team=1, wave=1, **DUMMY), apart=1400).hold(5)
    assert (fight.seen(1)["move"], fight.scene["trial"]["roles"][2]["isWaiting"]) == ("slam", True)
    fight.set(1, health=100).hold(20)
    assert (fight.seen(1)["move"], fight.seen(2)["pose"]) == ("hook", "free")
    assert fight[0]["x"] < -2000


def test_a_wave_comes_when_the_foes_before_it_have_fallen():
    fight = trial(bot(team=1), bot(team=1, wave=1), bot(team=1, wave=2)).set(1, health=0).hold(1)
    assert [fight.seen(slot)["pose"] for slot in (2, 3)] == ["free", "out"]
    assert not fight.state["over"]


@pytest.mark.parametrize(("team", "has_won"), [(0, False), (1, True)], ids=["ally", "leader"])
def test_a_side_loses_with_its_vital_fighter(team, has_won):
    fight = trial(bot(team=team, vital=True), bot(team=1)).set(1, health=0).hold(1)
    assert (fight.state["over"], fight.outcome["trial"]["stars"]) == (True, [has_won])


def test_an_ally_cannot_win_for_a_player_who_has_fallen():
    fight = trial(bot(team=0), bot(team=1)).set(0, health=0).set(2, health=0).hold(1)
    assert (fight.outcome["winners"], fight.outcome["trial"]["score"]) == ([], 0)


def test_holding_out_wins_on_the_tick():
    fight = trial(bot(**DUMMY), lasts=10).hold(599)
    assert not fight.state["over"]
    assert fight.hold(1).outcome["winners"] == [0]


def test_goals_count_what_the_player_did_and_earn_stars_only_in_a_win():
    goals = [{"measure": "breaks", "least": 1}, {"measure": "casts", "most": 0}]
    fight = trial(bot(behaviour="turtle"), goals=goals).hold(30).hold(12, DASH | RIGHT).hold(20)
    assert fight.scene["trial"]["goals"] == [{"value": 1, "isMet": True}, {"value": 0, "isMet": True}]
    assert fight.outcome["trial"]["stars"] == [False, False, False]
    assert fight.cast(2).set(1, health=0).hold(1).outcome["trial"]["stars"] == [True, True, False]


def test_a_guard_answers_a_brute():
    fight = trial(bot(behaviour="brute")).hold(70, GUARD)
    assert (fight[0]["blocks"], fight.seen(1)["pose"]) == (1, "dazed")


def test_a_sooner_and_healthier_win_scores_more():
    def score(ticks, health):
        fight = trial(bot(**DUMMY)).hold(ticks).set(0, health=health).set(1, health=0).hold(1)
        return fight.outcome["trial"]["score"]

    assert score(10, 200) > max(score(70, 200), score(10, 150))


@pytest.mark.parametrize(
    ("twist", "shows"),
    [
        ("famine", lambda scene: scene["items"] == []),
        ("hammers", lambda scene: [item["kind"] for item in scene["items"]] == ["hammer"]),
        ("overcharge", lambda scene: scene["fighters"][0]["canSpecial"]),
        ("squeeze", lambda scene: scene["zone"]["radius"] < scene["radius"]),
        ("meteors", lambda scene: [shape["kind"] for shape in scene["shapes"]] == ["meteor"]),
    ],
)
def test_a_twist_shows_within_seconds_and_only_when_it_is_asked_for(twist, shows):
    scenes = [trial(bot(**DUMMY), twists=twists, apart=6000).hold(320).scene for twists in ([twist], [])]
    assert [shows(scene) for scene in scenes] == [True, False]


def test_glass_doubles_damage_and_feathers_knockback():
    plain, glass, feathers = (
        trial(bot(**DUMMY), twists=each).swing() for each in ([], ["glass"], ["feathers"])
    )
    assert abs(glass.lost(1) - 2 * plain.lost(1)) <= 1
    assert (glass[1]["slideX"], feathers[1]["slideX"]) == (
        plain[1]["slideX"],
        pytest.approx(2 * plain[1]["slideX"], rel=0.03),
    )


@pytest.mark.parametrize(
    ("options", "role", "message"),
    [
        ({"twists": ["fog"]}, {}, "no twist called fog"),
        ({"goals": [{"measure": "style"}]}, {}, "no measure called style"),
        ({}, {"behaviour": "polite"}, "no behaviour called polite"),
    ],
)
def test_a_name_that_the_rules_lack_is_refused(options, role, message):
    with pytest.raises(ScriptError, match=message):
        trial(bot(**role), **options)
