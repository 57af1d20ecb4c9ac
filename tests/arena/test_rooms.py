from dataclasses import asdict

import pytest

from accounts.closing import delete_account
from accounts.models import Rarity
from arena.models import Room, Round
from arena.rooms import actions, people
from arena.sweep import sweep
from foundation.errors import Refusal
from harness.factories import give_pet, make_user
from pets.models import Pet
from tests.support.rooms import act, enter, leave, room_of

pytestmark = pytest.mark.usefixtures("pets")


def handles(room):
    return [seat.name for seat in room.seats.exclude(player=None)]


def test_only_public_rooms_with_somebody_in_them_are_listed(client, alice, bob):
    public, private, deserted = room_of(alice, public=True), room_of(bob), room_of(bob, public=True)
    leave(deserted, bob)
    page = client.get("/play").text
    assert [f"/play/{room.code}" in page for room in (public, private, deserted)] == [True, False, False]


def test_opening_a_room_needs_an_account(client):
    assert client.post("/play", {"visibility": "public"}).url == "/auth?next=/play"


def test_opening_a_room_with_somebody_elses_pet_is_refused(client, alice, bob):
    client.force_login(alice)
    response = client.post("/play", {"visibility": "public", "pet": give_pet(bob).pk})
    assert (response.status_code, Room.objects.count()) == (403, 0)
    assert "That pet is not in your collection." in response.text


def test_a_seat_is_kept_for_twenty_seconds(alice, bob, wait):
    room = room_of(alice, bob)
    leave(room, bob)
    wait(19)
    sweep()
    assert handles(room) == ["alice", "bob"]
    wait(2)
    sweep()
    assert handles(room) == ["alice"]


def test_the_room_passes_to_a_follower_and_back_to_its_creator(alice, bob):
    room = room_of(alice, bob)
    act(room, actions.stand, alice)
    leave(room, alice)
    act(room, actions.add_bot, bob, 1)
    enter(room, alice)
    with pytest.raises(Refusal, match="Only the room’s owner"):
        act(room, actions.add_bot, bob, 1)


def test_an_empty_room_expires_and_frees_its_code(client, alice, wait):
    room = room_of(alice)
    leave(room, alice)
    wait(9 * 60)
    sweep()
    assert client.get(f"/play/{room.code}").status_code == 200
    wait(2 * 60)
    sweep()
    assert "the room closed after everyone left" in client.get(f"/play/{room.code}").text
    assert not Room.objects.exists()


def test_a_round_needs_two_fighters_who_are_here(alice, bob):
    room = room_of(alice, bob)
    leave(room, bob)
    with pytest.raises(Refusal, match="needs two fighters"):
        act(room, actions.launch, alice)


def test_the_round_starts_when_everyone_is_ready(alice, bob):
    room = room_of(alice, bob, bots=1)
    act(room, actions.get_ready, bob)
    assert room.round is None
    act(room, actions.get_ready, alice)
    assert room.round.fighters.count() == 3


def test_stats_are_fixed_at_launch_with_the_copys_boost(alice):
    room = room_of(alice, bots=1)
    legend = give_pet(alice, rarity=Rarity.LEGENDARY)
    act(room, actions.choose_pet, alice, legend.pk)
    act(room, actions.launch, alice)
    Pet.objects.update(power=1)
    assert room.round.setup["fighters"][0]["stats"] == asdict(legend.stats)
    assert legend.stats.power == 68


def test_a_pet_taken_down_since_it_was_chosen_does_not_fight(alice):
    room = room_of(alice, bots=1)
    gone = [seat.copy.pet_id for seat in room.seats.all()]
    Pet.objects.filter(pk__in=gone).update(status=Pet.Status.TAKEN_DOWN)
    act(room, actions.launch, alice)
    assert not room.round.fighters.filter(pet__in=gone).exists()


def test_somebody_who_comes_mid_round_sits_for_the_next(alice, bob):
    room = room_of(alice, bots=1)
    act(room, actions.launch, alice)
    enter(room, bob)
    assert handles(room) == ["alice", "bob"]
    assert not room.round.fighters.filter(user=bob).exists()


def test_deleting_an_account_mid_round_forfeits_it(alice, bob):
    room = room_of(alice, bob, make_user("cleo"))
    act(room, actions.launch, alice)
    delete_account(bob)
    fighter = room.round.fighters.get(slot=1)
    assert (fighter.user, fighter.name) == (None, "Former player")
    assert fighter.forfeited_at
    assert Round.objects.get().status == Round.Status.RUNNING


@pytest.fixture
def two_ready(alice, bob):
    cleo = make_user("cleo")
    room = room_of(alice, bob, cleo)
    act(room, actions.get_ready, alice)
    act(room, actions.get_ready, bob)
    return room, cleo


def test_the_round_starts_when_the_last_player_who_is_not_ready_stands_up(two_ready):
    room, cleo = two_ready
    act(room, actions.stand, cleo)
    assert room.round.fighters.count() == 2


def test_it_starts_too_when_they_are_removed(two_ready, alice):
    room, cleo = two_ready
    act(room, people.remove, alice, cleo.player.pk)
    assert room.round.fighters.count() == 2


@pytest.mark.parametrize("comes_back", [False, True])
def test_it_leaves_them_time_to_reload_if_they_drop_out(two_ready, wait, comes_back):
    room, cleo = two_ready
    leave(room, cleo)
    assert room.round is None
    if comes_back:
        enter(room, cleo)
    wait(6)
    sweep()
    assert Round.objects.exists() != comes_back


def test_adding_a_bot_does_not_start_the_round(alice):
    room = room_of(alice)
    act(room, actions.get_ready, alice)
    act(room, actions.add_bot, alice, 1)
    assert room.round is None
