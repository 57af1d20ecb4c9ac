import pytest

from arena.engine import CURRENT_RULES
from harness.players import launch
from harness.waiting import wait_for
from tests.arena.sockets.outcomes import assert_wins_without_a_fight

pytestmark = pytest.mark.referee

LAUNCH = """
from arena.models import Room
from arena.rooms.locking import locked_room
from arena.rounds.launch import Entrant, launch_round
with locked_room(Room.objects.get(code={code!r}).pk) as room:
    room.round = launch_round([Entrant(seat.copy, seat.player) for seat in room.seats.all()], room=room, rules={rules})
result = None
"""


@pytest.mark.parametrize(("rules", "forwarded"), [(1, [127, 0, 128]), (2, [240, 128, 255])])
def test_only_leaving_forfeits_and_the_next_round_has_the_current_rules(site, duel, run, rules, forwarded):
    host, follower = duel
    run(host)
    site.python(LAUNCH.format(code=host.code, rules=rules))
    wait_for(lambda: host.order and follower.round, "the round")
    follower.press(255)
    follower.press(128)
    follower.sync()
    follower.command("stand")
    assert assert_wins_without_a_fight(host, follower)["rules"] == rules
    assert [bits for _, _, bits, _ in host.inputs] == forwarded

    host.command("add-bot", level=1)
    wait_for(lambda: len(host.room["seats"]) == 2, "the bot")
    launch(host)
    assert host.round["rules"] == CURRENT_RULES


def test_everyone_sees_settings_and_teams_change(duel, join):
    owner, other = duel
    watcher = join(owner.code)
    assert "an object" in owner.refused("settings", settings=2)
    owner.command("settings", settings={"arena": "crater", "teams": 3})
    wait_for(
        lambda: other.room["settings"].items() >= {"arena": "crater", "teams": 3}.items(), "the settings"
    )
    other.command("team", seat=1, team=2)
    wait_for(lambda: [seat["team"] for seat in watcher.room["seats"]] == [0, 2], "the teams")
