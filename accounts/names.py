"""Names in any script: the rules that a visitor's nickname shares with an account's display name."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

import precis_i18n

from accounts import handles
from pets.format import clean_text

SHORTEST, LONGEST = 2, handles.LONGEST
LENGTHS = {"shortest": SHORTEST, "longest": LONGEST}
# Beside spaces, what Unicode's standard UAX #31 allows between the letters of a name.
PUNCTUATION = re.compile("[ _'’·་׳״・-]")
JOINERS = "\u200c\u200d"
# Burmese stacks up to five marks on a letter. More, or one of them repeated, would spill over other people's names.
MOST_MARKS = 5
# RFC 8266. It refuses invisible characters, and joiners except where a script needs them.
_PROFILE = precis_i18n.get_profile("NicknameCasePreserved")


def tidied(typed: str) -> str:
    return clean_text(typed[:200])


def has_right_length(name: str) -> bool:
    return SHORTEST <= len(name) <= LONGEST


def is_made_of_words(name: str) -> bool:
    """No symbol passes, so no such name starts with the mark that visitors carry."""
    return name[:1].isalnum() and all(map(_is_word, filter(None, PUNCTUATION.split(name))))


def numbered(name: str) -> Iterator[str]:
    """The name itself, and then with 2, 3 and so on after it."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    return (name[: LONGEST - len(ending)] + ending for ending in endings)


def _is_word(word: str) -> bool:
    try:
        _PROFILE.enforce(word)
    except UnicodeEncodeError:
        return False
    letters = "".join(char for char in word if char not in JOINERS)
    marks = "".join(char if unicodedata.category(char) == "Mn" else " " for char in letters).split()
    is_legible = all(len(set(stack)) == len(stack) <= MOST_MARKS for stack in marks)
    return word[0].isalnum() and f"a{letters}".isidentifier() and is_legible
