"""What a visitor may call themselves."""

import re
import secrets
import unicodedata
from collections.abc import Collection
from itertools import count

import precis_i18n
from django.db.models import Q, QuerySet

from accounts import handles
from accounts.models import User
from arena.models import Connection, Player, QueuePlace, Seat
from foundation.errors import Refusal
from pets.format import clean_text
from pets.search import fold

SHORTEST, LONGEST = 2, handles.LONGEST
# Beside spaces, what Unicode's standard UAX #31 allows between the letters of a name.
PUNCTUATION = re.compile("[ _'’·་׳״・-]")
JOINERS = "\u200c\u200d"
# Burmese stacks up to five marks on a letter. More, or one of them repeated, would spill over other people's names.
MOST_MARKS = 5
# RFC 8266. It refuses invisible characters, and joiners except where a script needs them.
_PROFILE = precis_i18n.get_profile("NicknameCasePreserved")
MOODS = (
    "Bold Brave Breezy Cosmic Daring Dizzy Fuzzy Jolly Lucky Mighty Nimble Plucky Rapid Sneaky Spicy Zesty"
)
ANIMALS = "Badger Bison Crab Ferret Gecko Heron Koala Lemur Llama Moose Newt Otter Panda Puffin Toad Yak"


def suggest() -> str:
    """It has a space, so it is nobody's handle."""
    return f"{secrets.choice(MOODS.split())} {secrets.choice(ANIMALS.split())}"


def read_nickname(typed: str) -> str:
    """Takes any script. Raises Refusal for symbols, and for what could be taken for an account's handle."""
    nickname = clean_text(typed[:200])
    if not SHORTEST <= len(nickname) <= LONGEST:
        raise Refusal(f"A nickname has {SHORTEST} to {LONGEST} characters.")
    if not (nickname[0].isalnum() and all(map(_is_word, filter(None, PUNCTUATION.split(nickname))))):
        raise Refusal(
            "A nickname starts with a letter or a digit, and may also have spaces, hyphens and apostrophes. "
            "It has no symbols or invisible characters."
        )
    if handles.is_reserved(nickname):
        raise Refusal("That nickname is reserved. Try another.")
    if User.objects.filter(handles.passing_for(nickname)).exists():
        raise Refusal(
            "That is the handle of an account, or looks just like one. Sign in if it is yours, or try another nickname."
        )
    return nickname


def _is_word(word: str) -> bool:
    try:
        _PROFILE.enforce(word)
    except UnicodeEncodeError:
        return False
    letters = "".join(char for char in word if char not in JOINERS)
    marks = "".join(char if unicodedata.category(char) == "Mn" else " " for char in letters).split()
    is_legible = all(len(set(stack)) == len(stack) <= MOST_MARKS for stack in marks)
    return word[0].isalnum() and f"a{letters}".isidentifier() and is_legible


def people_in(room_ids: Collection[int]) -> QuerySet[Player]:
    places = [
        table.objects.filter(room__in=room_ids).values("player") for table in (Connection, Seat, QueuePlace)
    ]
    return Player.objects.filter(Q(pk__in=places[0]) | Q(pk__in=places[1]) | Q(pk__in=places[2]))


def distinct_from(people: QuerySet[Player], player: Player, nickname: str) -> str:
    """Two people in a room who choose one nickname are told apart by a number."""
    others = people.exclude(pk=player.pk or 0).values_list("nickname", flat=True)
    taken = {form(other) for other in others for form in (fold, handles.skeleton)}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    numbered = (nickname[: LONGEST - len(ending)] + ending for ending in endings)
    return next(each for each in numbered if not {fold(each), handles.skeleton(each)} & taken)
