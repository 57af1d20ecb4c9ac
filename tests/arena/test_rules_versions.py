"""What the server does differently for each version of the rules."""

from dataclasses import asdict

import pytest

from accounts.models import OwnedPet
from arena import engine
from arena.arenas import ARENAS
from arena.models import Round, player_of
from arena.relay.frames import Report
from arena.relay.host_auditor import Foul, HostAuditor
from arena.rounds import hosting, input_log, referee
from arena.rounds.launch import Entrant, launch_round
from arena.serializers import describe_round
from pets.moves import MOVES

each_version = pytest.mark.parametrize(("rules", "forfeit"), [(1, 128), (2, 255)])


@pytest.fixture
def duel(pets, alice, bob):
    entrants = [Entrant(OwnedPet(pet=pets[0]), player_of(user)) for user in (alice, bob)]
    return lambda rules: launch_round(entrants, rules=rules)


def test_the_servers_tables_are_those_of_the_rules(settings):
    rules = engine.load_rules(engine.CURRENT_RULES, settings.STATIC_DIR)
    assert rules.evaluate("[rules.MOVES, rules.MAPS, rules.FORFEIT]") == [
        list(MOVES),
        list(ARENAS),
        input_log.forfeit_byte(engine.CURRENT_RULES),
    ]


def test_a_round_of_version_one_has_the_released_setup_and_no_moves(duel, pets):
    round_ = duel(1)
    assert round_.setup == {
        "seed": round_.setup["seed"],
        "fighters": [{"stats": asdict(pets[0].stats), "bot": 0}] * 2,
    }
    assert [member["move"] for member in describe_round(round_)["cast"]] == [None, None]


def test_a_clients_input_passes_unchanged_unless_it_is_a_forfeit():
    assert [input_log.from_client(bits, 1) for bits in range(256)] == [*range(128)] * 2
    assert [input_log.from_client(bits, 2) for bits in range(256)] == [*range(255), 240]


@each_version
def test_somebody_who_leaves_forfeits_by_the_byte_of_their_round(duel, rules, forfeit):
    round_ = duel(rules)
    round_.fighters.filter(slot=0).update(forfeited_at=round_.started_at)
    hosting.finish_from_log(round_)
    referee.judge(round_.pk)
    assert input_log.entries(Round.objects.get().log)[-1] == (1, 0, forfeit)
    assert list(round_.fighters.values_list("left", "won")) == [(True, False), (False, True)]


@each_version
def test_a_host_who_fouls_forfeits_by_the_byte_of_their_round(duel, rules, forfeit):
    round_ = duel(rules)
    hosting.disqualify(round_, 1, "cheated")
    assert input_log.entries(round_.log) == [(0, 1, forfeit)]


def test_the_signature_button_is_no_forfeit_to_the_auditor():
    auditor = HostAuditor(1, 0, input_log.entry(0, 1, 128), tick=1, now=100, forwards_own=False, rules=2)
    assert auditor.forward(1, 1, 128, now=100)
    assert auditor.forward(1, 2, 0, now=100)
    assert auditor.record(Report(1, 4, False, [(1, 0, 0, 128), (2, 1, 1, 128)]), now=100.05)
    assert auditor.forfeited == set()
    with pytest.raises(Foul, match="invented"):
        auditor.record(Report(1, 7, False, [(5, 0, 0, 255)]), now=100.1)
    auditor.forfeit_at_once(1)
    assert input_log.entries(bytes(auditor.log))[-1] == (4, 1, 255)


@pytest.mark.parametrize("rules", [1, 2])
def test_one_replay_gives_the_outcome_and_the_snapshots_that_the_rules_own_replay_does(duel, settings, rules):
    setup, log = duel(rules).setup, [(190, 0, 20), (200, 1, 24), (400, 1, input_log.forfeit_byte(rules))]
    ticks = [300, 0, 200, 5000]
    theirs = engine.load_rules(rules, settings.STATIC_DIR).evaluate(
        "values.ticks.map((tick) => [...rules.encodeSnapshot(rules.replay(values.setup, values.log, tick))])",
        setup=setup,
        log=log,
        ticks=ticks,
    )
    outcome = engine.replay(rules, setup, log, ticks)
    assert outcome.snapshots == dict(zip(ticks, map(bytes, theirs), strict=True))
    assert (outcome.winners, outcome.ticks) == ((0,), 401)
