"""The lines of each chat. They are kept in the cache for a while, where every web process can read them."""

import time
from dataclasses import dataclass

from django.core.cache import cache

KEPT_SECONDS = 30 * 60


@dataclass(frozen=True)
class Chat:
    key: str
    """Never used for another chat, such as "room-12"."""
    place: str
    """What a moderator reads, such as "Room K7QD"."""


@dataclass(frozen=True)
class Line:
    number: int
    account: int
    name: str
    text: str
    at: float


def add(chat: Chat, account: int, name: str, text: str) -> Line:
    now, counter = time.time(), _key(chat, "last")
    # Counting starts from the clock, so that a line's number is not used again after the cache is emptied.
    if not cache.touch(counter, KEPT_SECONDS):
        cache.add(counter, int(now * 1_000_000), KEPT_SECONDS)
    line = Line(cache.incr(counter), account, name, text, now)
    cache.set(_key(chat, line.number), vars(line), KEPT_SECONDS)
    return line


def between(chat: Chat, first: int, last: int) -> list[Line]:
    """Those that are still kept, oldest first. Both ends are included."""
    keys = [_key(chat, number) for number in range(first, last + 1)]
    found = cache.get_many(keys)
    return [Line(**found[key]) for key in keys if key in found]


def latest(chat: Chat, count: int) -> list[Line]:
    last = cache.get(_key(chat, "last"))
    return between(chat, last - count + 1, last) if last else []


def _key(chat: Chat, name: str | int) -> str:
    return f"chat:{chat.key}:{name}"
