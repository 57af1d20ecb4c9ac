"""No name that a person chooses can pass for an account's handle, and ordinary names in any script are welcome."""

import string

import pytest
from allauth.account.adapter import get_adapter
from confusable_homoglyphs import confusables
from django.core.exceptions import ValidationError

from accounts import handles
from accounts.auth.forms import HandleForm
from arena.rooms.nicknames import read_nickname
from foundation.errors import Refusal
from harness.factories import make_user


@pytest.fixture(autouse=True)
def accounts(db):
    return [make_user(handle) for handle in ("mochi", "Ian", "mail")]


@pytest.mark.parametrize(
    "name",
    ["ကျော်မွှို့", "علی\u200cرضا", "ශ්\u200dරියානි", "王小明", "น้ำผึ้ง", "བསྟན་འཛིན", "Nguyễn", "Жанна", "mall", "O’Neil"],
)
def test_ordinary_names_are_kept_as_typed(name):
    assert read_nickname(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *(f"mo{unseen}chi" for unseen in "\u3164\u115f\uffa0\u200c\u200d\u200b\u034f\ufe0f\u00ad\u17b4"),
        *(
            "mоchi",
            "МОСНІ",
            "ｍｏｃｈｉ",
            "𝐦ochi",
            "m0chi",
            "rnochi",
            "mochı",
            "mochí",
            "lan",
            "аdmin",
            "m0d",
        ),
    ],
    ids=ascii,
)
def test_no_nickname_passes_for_a_handle(name):
    with pytest.raises(Refusal):
        read_nickname(name)


@pytest.mark.parametrize("handle", ["m0chi", "rnochi", "lan", "maiI", "MOCHI"])
def test_no_handle_passes_for_another(handle):
    with pytest.raises(ValidationError, match="looks just like"):
        get_adapter().clean_username(handle)
    assert not HandleForm(make_user("other"), {"handle": handle}).is_valid()


def test_an_account_may_take_a_look_alike_of_its_own_handle(accounts):
    assert HandleForm(accounts[0], {"handle": "m0chi"}).is_valid()


def test_the_skeleton_joins_every_pair_of_ascii_letters_that_unicode_lists():
    pairs = [
        (char, other["c"])
        for char in string.ascii_letters + string.digits
        for found in confusables.is_confusable(char, greedy=True) or []
        for other in found["homoglyphs"]
        if other["c"].isascii() and other["c"].isalnum()
    ]
    assert pairs
    assert [pair for pair in pairs if handles.skeleton(pair[0]) != handles.skeleton(pair[1])] == []
