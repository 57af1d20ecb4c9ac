"""Text as it is indexed and searched.

Matching is by substring, which needs no word breaks and so works for Chinese and Japanese. Case and accents
are folded here, because SQLite's own folding stops at ASCII.
"""

import re
import unicodedata
from collections.abc import Iterable

from pets.format import clean_text

MAX_TERMS = 8
ADULT_TAG = "nsfw"
# PostgreSQL refuses an index entry over 2,704 bytes. Only a pet at every limit at once loses its last words.
MAX_INDEXED_BYTES = 2400
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def terms(query: str) -> list[str]:
    """People write a tag as #retro and a handle as @ada, and neither is stored with its mark."""
    # Nothing longer can match, and SQLite refuses a very long pattern.
    words = _indexable(fold(clean_text(query))).split()[:MAX_TERMS]
    return [word.lstrip("#@") or word for word in words]


def search_text(fields: Iterable[str]) -> str:
    return _indexable(fold(" ".join(fields)))


def tag_text(tags: Iterable[str]) -> str:
    """Each tag between line breaks, which no tag contains, so that a substring matches a whole tag."""
    return _indexable("".join(f"\n{fold(tag)}\n" for tag in tags))


def _indexable(text: str) -> str:
    return text.encode()[:MAX_INDEXED_BYTES].decode(errors="ignore")
