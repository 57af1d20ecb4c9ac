"""Room codes: making them, reading them as people type them, and limiting guesses."""

import re
import secrets
import unicodedata

from arena.models import Room
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

# No two look alike (0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B, U/V), and without vowels they spell no words.
ALPHABET = "23456789CDFHJKMNPQRTWXY"
LENGTH = 4
GUESSES = RateLimit("wrong room codes", allowed=20, seconds=600)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """Takes any case, spaces, dashes, full-width characters, or a message with an invite link in it."""
    text = unicodedata.normalize("NFKC", typed[:2000]).upper()
    if link := re.search(r"/PLAY/(\w+)", text):
        text = link[1]
    code = re.sub(r"[\W_]", "", text)
    if len(code) != LENGTH:
        raise Refusal(
            f"A room code has {LENGTH} letters and digits, like R7K2. You can also paste the link.",
            status=404,
        )
    return code


def find_room(typed: str, guesser: str) -> Room:
    """Past the limit on wrong codes a right one is refused too, or guessing could go on."""
    code = read_code(typed)
    GUESSES.check(guesser)
    if room := Room.objects.filter(code=code).first():
        return room
    GUESSES.spend(guesser)
    raise Refusal(
        f"No room has the code {code}. It may be mistyped, or the room closed after everyone left.",
        status=404,
    )
