"""A room's scoreboard, and its series."""

import pytest

from arena.rooms import actions
from arena.rounds import input_log, referee
from tests.support.rooms import act, end_epoch, finish, make_visitor, message, room_of

pytestmark = pytest.mark.usefixtures("pets")


def board(shown, *columns):
    return [tuple(row[column] for column in ("name", *columns)) for row in shown["scoreboard"]]


def test_the_scoreboard_adds_up_a_rooms_rounds_and_no_others(alice, bob):
    pip = make_visitor("Pip")
    finish(room_of(alice, bob), alice, alice, bob)
    room = room_of(alice, bob, pip)
    finish(room, alice, bob, alice, pip)
    finish(room, alice, pip, alice, bob)
    shown = finish(room, alice, pip, alice, bob)
    assert board(shown, "wins", "rounds", "titles") == [
        ("~Pip", 2, 3, 0),
        ("bob", 1, 3, 0),
        ("alice", 0, 3, 0),
    ]


def test_the_first_to_two_is_champion_and_the_next_round_starts_a_new_series(alice, bob):
    room = room_of(alice, bob, series=2)
    finish(room, alice, alice, bob)
    assert board(finish(room, alice, bob, alice), "seriesWins", "champion") == [
        ("alice", 1, False),
        ("bob", 1, False),
    ]
    shown = finish(room, alice, bob, alice)
    assert board(shown, "seriesWins", "champion") == [("bob", 2, True), ("alice", 1, False)]
    assert [each["wonSeries"] for each in shown["round"]["cast"]] == [False, True]
    assert board(finish(room, alice, alice, bob), "seriesWins", "champion", "titles") == [
        ("alice", 1, False, 0),
        ("bob", 0, False, 1),
    ]


def test_a_whole_team_shares_the_title(alice, bob):
    pip = make_visitor("Pip")
    room = room_of(alice, bob, pip, series=2, teams=2)
    for _ in range(2):
        act(room, actions.launch, alice)
        end_epoch(room, input_log.forfeit(0, 1, room.round.rules), 3, over=True)
        referee.judge(room.round_id)
    assert dict(board(message(room), "champion")) == {"alice": True, "~Pip": True, "bob": False}


def test_two_bots_keep_separate_scores_and_one_can_be_champion(alice):
    room = room_of(alice, bots=2, series=2)
    for _ in range(2):
        act(room, actions.launch, alice)
        end_epoch(
            room, b"".join(input_log.forfeit(0, slot, room.round.rules) for slot in (0, 1)), 3, over=True
        )
        referee.judge(room.round_id)
    shown = message(room)
    assert board(shown, "wins", "champion")[0] == (f"{shown['seats'][2]['pet']} (bot)", 2, True)
    assert [row["wins"] for row in shown["scoreboard"]] == [2, 0, 0]


@pytest.mark.parametrize(
    ("change", "series_wins"), [({"series": 3}, 0), ({"teams": 2}, 0), ({"arena": "rink"}, 1)]
)
def test_changing_its_length_or_its_teams_starts_a_series_again(alice, bob, change, series_wins):
    room = room_of(alice, bob, series=2)
    finish(room, alice, alice, bob)
    act(room, actions.change_settings, alice, change)
    assert board(message(room), "wins", "seriesWins")[0] == ("alice", 1, series_wins)


def test_a_voided_round_leaves_the_scoreboard_and_the_series_goes_on(alice, bob):
    room = room_of(alice, bob, series=2)
    finish(room, alice, alice, bob)
    referee.overturn(finish(room, alice, alice, bob)["round"]["id"])
    assert board(message(room), "seriesWins", "champion")[0] == ("alice", 1, False)
    assert board(finish(room, alice, alice, bob), "champion", "titles")[0] == ("alice", True, 1)
