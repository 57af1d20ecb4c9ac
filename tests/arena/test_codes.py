import pytest

from arena.rooms.codes import ALPHABET, GUESSES, new_code, read_code
from foundation.errors import Refusal
from tests.support.rooms import room_of


@pytest.mark.parametrize(
    "typed",
    [
        "R7K2",
        "r7k2",
        " r7 k2 ",
        "R7-K2",
        "Ｒ７Ｋ２",
        "http://192.168.1.4:8000/play/r7k2",
        "come! https://a.example/play/R7K2?x=1.",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "R7K2"


@pytest.mark.parametrize("typed", ["", "R7K", "R7K22", "https://a.example/pets", "\0\0\0\0"])
def test_what_is_no_code_is_told_what_one_looks_like(typed):
    with pytest.raises(Refusal, match="like R7K2"):
        read_code(typed)


def test_codes_have_no_look_alikes():
    assert not set(ALPHABET) & set("0O1ILZSGBUV")
    assert read_code(code := new_code()) == code


def test_a_typed_code_leads_to_the_room(client, pets, alice):
    room = room_of(alice)
    assert client.get("/play/join", {"code": f" {room.code.lower()}"}).url == f"/play/{room.code}"
    assert client.get(f"/play/{room.code}").status_code == 200


def test_a_wrong_code_is_explained_and_kept(client, db):
    response = client.get("/play/join", {"code": "0o0o"})
    assert response.status_code == 404
    assert "No room has the code 0O0O" in response.text
    assert 'value="0o0o"' in response.text


def test_guessing_is_limited_even_when_the_next_guess_is_right(client, pets, alice):
    room = room_of(alice)
    for number in range(GUESSES.allowed):
        assert client.get(f"/play/0{number:03}").status_code == 404
    response = client.get(f"/play/{room.code}")
    assert response.status_code == 429
    assert "Too many wrong room codes" in response.text
    assert client.get(f"/play/{room.code}", REMOTE_ADDR="203.0.113.9").status_code == 200
