"""Text as it is indexed and searched.

Matching is by substring, which needs no word breaks and so works for Chinese and Japanese. Case and accents
are folded here, because SQLite's own folding stops at ASCII.
"""

import re
import unicodedata
from collections.abc import Iterable

from pets.format import clean_text

MAX_TERMS = 8
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def terms(query: str) -> list[str]:
    return fold(clean_text(query)).split()[:MAX_TERMS]


def tag_text(tags: Iterable[str]) -> str:
    """Each tag between line breaks, which no tag contains, so that a substring matches a whole tag."""
    return "".join(f"\n{fold(tag)}\n" for tag in tags)
