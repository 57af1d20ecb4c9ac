import json

import pytest

from arena import engine
from harness.factories import make_pet
from pets.models import Pet
from tests.support.rooms import end_with_win, room_of, win


@pytest.fixture
def room(alice, bob):
    for _ in range(5):
        make_pet()
    return room_of(alice, bob)


def test_a_profile_shows_totals_pets_and_rounds_but_no_email(client, room, alice):
    round_ = win(room, alice, winner=alice)
    page = client.get("/players/ALICE").text
    assert "<dt>Points</dt><dd>100</dd>" in page
    assert f'href="{round_.get_absolute_url()}"' in page
    assert "vs bob" in page
    assert page.count('class="pet-card"') == 5
    assert alice.email not in page


def test_a_replay_carries_what_is_needed_to_reach_the_same_winner(client, room, alice, bob):
    response = client.get(win(room, alice, winner=bob).get_absolute_url())
    tape = response.context["replay"]
    assert engine.replay(tape["rules"], tape["setup"], tape["log"]).winner == 1
    assert room.code not in json.dumps(tape)


def test_a_replay_hides_a_pet_that_was_taken_down_since(client, room, alice):
    round_ = win(room, alice, winner=alice)
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    cast = client.get(round_.get_absolute_url()).context["replay"]["cast"]
    assert {(member["pet"], member["sheet"]) for member in cast} == {("Retired pet", None)}


def test_a_round_has_no_replay_until_it_is_judged(client, room, alice):
    response = client.get(end_with_win(room, alice, winner=alice).get_absolute_url())
    assert response.status_code == 404
    assert "still being fought" in response.text
