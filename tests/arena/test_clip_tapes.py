"""What a clip is made from: a replay as JSON, with its pets' credits."""

import pytest

from arena.models import Round
from harness.factories import store_pet
from pets.models import Pet
from tests.support.rooms import room_of, win


@pytest.fixture
def round_(db, alice, bob):
    store_pet()
    return win(room_of(alice, bob), alice, bob, fight=False)


def tape_of(client, round_):
    return client.get(round_.get_absolute_url(), {"format": "json"})


@pytest.mark.parametrize(
    ("changes", "credit"),
    [
        ({"license": "CC-BY-4.0"}, {"artist": "Ana", "licence": "CC BY 4.0"}),
        ({"license": "Custom-free-use"}, {"artist": "Ana", "licence": "Name me."}),
        ({"status": Pet.Status.WITHDRAWN}, None),
    ],
)
def test_a_tape_credits_each_pet_that_is_shown(client, round_, changes, credit):
    Pet.objects.update(author="Ana", attribution="Name me.", **changes)
    tape = tape_of(client, round_).json()
    assert (tape["rules"], tape["setup"]) == (round_.rules, round_.setup)
    assert [(each["credit"], bool(each["sheet"])) for each in tape["cast"]] == [(credit, bool(credit))] * 2


def test_a_void_round_has_no_tape(client, round_):
    Round.objects.update(status=Round.Status.VOID)
    assert tape_of(client, round_).status_code == 410
