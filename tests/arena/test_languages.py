"""What a room stores in English, or for one player, and shows in each reader's language."""

import json

import pytest

from accounts.models import User
from arena import fouls
from arena.relay.room_state import read_room_state
from harness.factories import store_pet
from tests.support.rooms import room_of, win


@pytest.fixture(autouse=True)
def pet(db):
    return store_pet()


def test_a_room_is_worded_again_without_asking_the_database(alice, bob, django_assert_num_queries):
    User.objects.filter(pk=alice.pk).update(language="es")
    room = room_of(alice, bob, bots=1)
    round_ = win(room, alice, alice, fight=False)
    round_.fighters.filter(user=bob).update(foul=fouls.FAST_CLOCK)
    User.objects.filter(pk=bob.pk).update(is_active=False)
    room.refresh_from_db()
    state = read_room_state(room)
    with django_assert_num_queries(0):
        chinese, english = (json.loads(state.text_for(each, {"seat": 0})) for each in ("zh-hans", "en"))
    assert english == state.message | {"you": {"seat": 0}}
    assert english["round"]["fouls"] == ["Former player forfeited: as host, they ran the clock fast."]
    assert chinese["round"]["fouls"] == ["已离开的玩家 被判负：担任主机时调快了时钟。"]
    assert "Ganar a bots da 10 puntos" in english["round"]["pointNotes"][0]


def test_an_invite_names_its_owner_by_their_display_name_in_the_readers_language(client, alice):
    User.objects.filter(pk=alice.pk).update(display_name="小爱 & co")
    page = client.get(room_of(alice).get_absolute_url(), headers={"Accept-Language": "es"}).text
    assert 'og:title" content="小爱 &amp; co te desafía"' in page
    assert "<bdi>小爱 &amp; co</bdi> te desafía" in page
    assert 'data-if-free="Tomar asiento"' in page
    assert "A 3 victorias" in page
