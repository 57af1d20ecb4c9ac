import pytest

from harness.hosting import Hosting
from harness.players import Player, launch, make_accounts, skip_to_the_last_blows
from harness.waiting import wait_for


@pytest.fixture(scope="session")
def new_account(site):
    spare = []

    def take():
        if not spare:
            spare.extend(make_accounts(site, 40))
        return spare.pop()

    return take


@pytest.fixture
def join(site):
    players = []

    def open_socket(code, account=None, **options):
        players.append(Player(site.url, code, account, **options))
        return players[-1]

    yield open_socket
    for player in players:
        player.close()


@pytest.fixture
def gather(join, new_account):
    """`gather(n)` seats n people in a new room. The first owns it. Its arena is the plain ring."""

    def seat(count):
        accounts = [new_account() for _ in range(count)]
        code = accounts[0].open_room()
        players = [join(code, each) for each in accounts]
        players[0].command("settings", settings={"arena": "ring"})
        wait_for(lambda: all(player.room["settings"]["arena"] == "ring" for player in players), "the arena")
        wait_for(lambda: all(len(player.room["seats"]) == count for player in players), "everyone to sit")
        return players

    return seat


@pytest.fixture
def run():
    """Starts a Hosting, and stops it after the test."""
    running = []

    def start(player, kind=Hosting):
        running.append(kind(player))
        return running[-1]

    yield start
    for hosting in running:
        hosting.stop()


@pytest.fixture
def duel(gather):
    host, follower = gather(2)
    return host, follower


@pytest.fixture
def launch_late(site):
    """Launches a duel, and skips on to where `winner` has nearly knocked out the other."""

    def begin(host, follower, *, winner):
        launch(host, follower)
        skip_to_the_last_blows(site, winner, follower if winner is host else host)

    return begin
