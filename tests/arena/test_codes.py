import pytest

from arena.rooms.codes import ALPHABET, GUESSES, GUESSES_OF_AN_ACCOUNT, new_code, read_code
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


def test_a_class_of_forty_gets_in_after_two_typos_each(client, pets, alice):
    room = room_of(alice)
    for number in range(80):
        assert client.get(f"/play/0{number:03}").status_code == 404
    assert client.get(f"/play/{room.code}").status_code == 200


def test_a_room_that_a_classmate_has_found_opens_whatever_others_have_guessed(client, pets, alice, bob):
    ours, strangers = room_of(alice), room_of(bob)
    assert client.get(f"/play/{ours.code}").status_code == 200
    for number in range(GUESSES.allowed):
        client.get(f"/play/0{number:03}")
    assert [client.get(f"/play/{room.code}").status_code for room in (ours, strangers)] == [200, 429]


def test_an_account_has_fewer_guesses_than_an_address(client, pets, alice):
    client.force_login(alice)
    answers = [client.get(f"/play/0{n:03}").status_code for n in range(GUESSES_OF_AN_ACCOUNT.allowed + 1)]
    assert answers[-2:] == [404, 429]


@pytest.mark.parametrize(
    "typed", ["/play/{lower}?watch", "/play/{code}/?watch", "/play/join?code={lower}&watch"]
)
def test_a_link_to_watch_still_watches_after_it_is_tidied(client, pets, alice, typed):
    code = room_of(alice).code
    response = client.get(typed.format(code=code, lower=code.lower()), follow=True)
    assert (response.status_code, response.request["PATH_INFO"]) == (200, f"/play/{code}")
    assert list(response.wsgi_request.GET) == ["watch"]
