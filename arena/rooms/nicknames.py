"""What a visitor may call themselves."""

import re
import secrets
import unicodedata
from collections.abc import Collection
from itertools import count

from django.db.models import Q, QuerySet
from django.db.models.functions import Lower

from accounts import handles
from accounts.models import User
from arena.models import Connection, Player, QueuePlace, Seat
from foundation.errors import Refusal
from pets.format import clean_text
from pets.search import fold

SHORTEST, LONGEST = 2, handles.LONGEST
PUNCTUATION = " -_'’"
# Thai and Devanagari stack up to three on a letter. More would spill over other people's names.
MOST_MARKS = 3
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
    kinds = "".join(" " if char in PUNCTUATION else unicodedata.category(char)[0] for char in nickname)
    if not re.fullmatch(rf"(?:[LN]M{{0,{MOST_MARKS}}} *)+", kinds):
        raise Refusal(
            "A nickname starts with a letter or a digit, and may also have spaces, hyphens and apostrophes."
        )
    folded = fold(nickname)
    if handles.is_reserved(folded.replace(" ", "")):
        raise Refusal("That nickname is reserved. Try another.")
    if User.objects.alias(folded=Lower("handle")).filter(folded=folded).exists():
        raise Refusal("That is the handle of an account. Sign in if it is yours, or try another nickname.")
    return nickname


def people_in(room_ids: Collection[int]) -> QuerySet[Player]:
    places = [
        table.objects.filter(room__in=room_ids).values("player") for table in (Connection, Seat, QueuePlace)
    ]
    return Player.objects.filter(Q(pk__in=places[0]) | Q(pk__in=places[1]) | Q(pk__in=places[2]))


def distinct_from(people: QuerySet[Player], player: Player, nickname: str) -> str:
    """Two people in a room who choose one nickname are told apart by a number."""
    taken = set(map(fold, people.exclude(pk=player.pk or 0).values_list("nickname", flat=True)))
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    numbered = (nickname[: LONGEST - len(ending)] + ending for ending in endings)
    return next(each for each in numbered if fold(each) not in taken)
