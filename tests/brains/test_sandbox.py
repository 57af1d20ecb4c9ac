"""Whatever a brain does, only that brain suffers, and its report says why."""

import hashlib
import json

import pytest

from arena import engine, quickjs
from brains import house
from brains.duels import Contender, play_duel
from brains.reports import MOST_BYTES, report_on
from brains.sandbox import CannotLoad, Sandbox, check_loads, read_source
from foundation.errors import Refusal

UP, DOWN, LEFT, RIGHT, ATTACK, DASH, GUARD, SPECIAL = (1 << bit for bit in range(8))
STARTER = Contender(house.BOSSES["starter"].source)


def thinking(body):
    return f"let kept = [];\nexport function think(view) {{\n{body}\n}}"


def answer_to(body, luck=1):
    box = Sandbox()
    assert box.load(thinking(body), luck) is None
    return box.think('{"tick": 200}')


def test_the_engine_is_the_one_that_was_chosen():
    assert (
        hashlib.sha256(quickjs.WASM.read_bytes()).hexdigest()
        == "620dec23ff7e306113f6c5512f7db94aa1539700a4c5e6e8fe6c2290457d33e8"
    )


@pytest.mark.parametrize(
    ("answer", "bits"),
    [
        ("{x: 5000, y: 1}", RIGHT),
        ("{x: -0.001, y: -0.001, attack: 1}", LEFT | UP | ATTACK),
        ("{x: 4, y: 10, dash: true, guard: true, special: true}", DOWN | DASH | GUARD | SPECIAL),
        ("{x: 5, y: 10}", RIGHT | DOWN),
        ("{x: NaN, y: 'no'}", 0),
        ("{x: -Infinity}", LEFT),
        ("undefined", 0),
        ("new Array(100000)", 0),
    ],
)
def test_an_answer_becomes_buttons(answer, bits):
    assert answer_to(f"return {answer}") == bits


@pytest.mark.parametrize(
    ("body", "message", "line"),
    [
        ("while (kept) kept.length = 0", "too many steps", 3),
        ("for (;;) try { for (;;) {} } catch {}", "too many steps", None),
        ("/(a+)+$/.test('a'.repeat(50) + 'b')", "too many steps", 3),
        ("const deep = () => deep() + 1; deep()", "stack", 3),
        ("for (;;) kept.push(new Array(1e5).fill(1))", "out of memory", None),
        ("const big = 'a'.repeat(4e6); for (;;) big.indexOf('b')", "work of a whole round", 0),
        ("view.foes[5].x", "TypeError", 3),
        ("return 7", "must return an object", 0),
        ("return (async () => ({}))()", "cannot be async", 0),
        ("throw { toString() { for (;;) {} } }", "something odd", 0),
        ("throw 'x'.repeat(1e6)", "xxx", 0),
    ],
)
def test_a_brain_that_keeps_failing_forfeits_at_once_and_is_told_why(body, message, line):
    played = play_duel(Contender(thinking(body)), STARTER, seed=1, number=0)
    faults, report = played["stories"][0]["faults"], report_on(played, 0)
    assert (played["outcome"]["winner"], played["stories"][1]["faults"]) == (1, [])
    assert played["outcome"]["ticks"] < 260
    assert message in faults[0]["message"]
    assert line in (None, faults[0]["line"])
    assert "You forfeited" in report
    assert len(report.encode()) <= MOST_BYTES


def test_a_brain_that_is_just_inside_each_turns_budget_runs_out_of_the_rounds():
    played = play_duel(Contender(thinking("for (let n = 0; n < 15000; n++);")), STARTER, seed=1, number=0)
    (fault,) = played["stories"][0]["faults"]
    assert "steps of a whole round" in fault["message"]


def test_one_failed_turn_presses_nothing_and_the_round_goes_on():
    source = thinking("if (kept.push(1) === 2) throw new Error('oops');\nreturn { guard: true }")
    played = play_duel(Contender(source), STARTER, seed=1, number=0)
    first, second, third = (entry for entry in played["log"] if entry[1] == 0)
    assert [first[2], second[2], third[2]] == [GUARD, 0, GUARD]
    assert f"tick {second[0]}, line 3: Error: oops" in report_on(played, 0)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n\nexport function think( {", "Line 3: SyntaxError"),
        ("\nnope();\nexport function think() {}", "Line 2: ReferenceError"),
        ("for (;;) {}", "too many steps"),
        ("await new Promise(() => {})", "never finished"),
        ("function think() {}", "export function think"),
        ("import fs from 'node:fs'; export function think() {}", "could not load"),
        ("import { view } from '/etc/hostname'; export function think() {}", "could not load"),
    ],
)
def test_a_file_that_cannot_load_says_why(source, message):
    with pytest.raises(CannotLoad, match=message):
        check_loads(source)


def test_a_brain_has_no_clock_and_nothing_of_the_host_or_the_rules():
    names = (
        "Date performance WeakRef fetch process require std os print setTimeout WebAssembly rules duel values"
    )
    assert (
        answer_to(f"return {{ attack: {json.dumps(names.split())}.some((name) => name in globalThis) }}") == 0
    )


def test_tampering_with_its_own_sandbox_reaches_nobody_else():
    source = thinking("Math.abs = Math.hypot = () => NaN; Object.prototype.guard = true; return {}")
    honest = play_duel(Contender(thinking("return { guard: true }")), STARTER, seed=2, number=0)
    assert play_duel(Contender(source), STARTER, seed=2, number=0)["log"] == honest["log"]


def test_a_huge_console_is_cut_to_its_end():
    played = play_duel(
        Contender(thinking("console.log('é'.repeat(2000), '\\x1b[31m')")), STARTER, seed=1, number=0
    )
    report = report_on(played, 0)
    assert "éé" in report
    assert len(report.encode()) <= MOST_BYTES


def test_random_numbers_follow_the_round():
    body = "return { x: Math.random() - 0.5, y: Math.random() - 0.5, attack: Math.random() < 0.5 }"
    assert answer_to(body, 5) == answer_to(body, 5)
    assert len({answer_to(body, luck) for luck in range(5)}) > 1


def test_a_duels_log_replays_without_the_brains():
    played = play_duel(Contender(house.BOSSES["reader"].source), STARTER, seed=3, number=1)
    outcome = engine.replay(engine.CURRENT_RULES, played["setup"], played["log"])
    assert (outcome.winner, outcome.ticks) == (1, played["outcome"]["ticks"])


def test_a_file_as_windows_saves_it_loads():
    assert read_source(b"\xef\xbb\xbf" + b"// x\r\n") == "// x\r\n"


@pytest.mark.parametrize(("data", "message"), [(b" " * 65537, "limit"), ("x".encode("utf-16"), "UTF-8")])
def test_a_file_that_is_too_long_or_no_text_is_refused(data, message):
    with pytest.raises(Refusal, match=message):
        read_source(data)
