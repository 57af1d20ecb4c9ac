"""Room codes: making them, reading them as people type them, and limiting guesses."""

import re
import secrets
import unicodedata
from contextlib import suppress
from typing import Any

from django.core.cache import caches
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from arena.models import Room
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

# No two look alike (0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B, U/V), and without vowels they spell no words.
ALPHABET = "23456789CDFHJKMNPQRTWXY"
LENGTH = 4
# For a room that nobody types the code of, and that would give away a secret address if it were guessed.
SECRET_LENGTH = 12
# By address, for people who are not signed in. A class of 40 can each mistype twice.
GUESSES = RateLimit("wrong room codes", allowed=100, seconds=600)
GUESSES_OF_AN_ACCOUNT = RateLimit("wrong room codes", allowed=20, seconds=600)
KNOWN_FOR = 3600
ATTEMPTS = 20


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def create_with_new_code(length: int = LENGTH, **fields: Any) -> Room:
    for _attempt in range(ATTEMPTS):
        with suppress(IntegrityError), transaction.atomic():
            return Room.objects.create(code=new_code(length), **fields)
    raise Refusal(_("Every room code that we tried is in use. Try again in a moment."), status=503)


def read_code(typed: str) -> str:
    """Takes any case, spaces, dashes, full-width characters, or a message with an invite link in it."""
    text = unicodedata.normalize("NFKC", typed[:2000]).upper()
    if link := re.search(r"/PLAY/(\w+)", text):
        text = link[1]
    code = re.sub(r"[\W_]", "", text)
    if len(code) != LENGTH and not re.fullmatch(f"[{ALPHABET}]{{{SECRET_LENGTH}}}", code):
        raise Refusal(
            _("A room code has %(length)s letters and digits, like R7K2. You can also paste the link.")
            % {"length": LENGTH},
            status=404,
        )
    return code


def find_room(typed: str, guesser: str, network: str | None = None) -> Room:
    """`guesser` is an account, or else the same as `network`.

    Past the limit on wrong codes a right one is refused too, or guessing could go on. The exception is a room that
    somebody on that network has already found.
    """
    code = read_code(typed)
    network = guesser if network is None else network
    limit = GUESSES if guesser == network else GUESSES_OF_AN_ACCOUNT
    room = Room.objects.filter(code=code).first()
    if room is None:
        limit.spend(guesser)
        raise Refusal(
            _("No room has the code %(code)s. It may be mistyped, or the room closed after everyone left.")
            % {"code": code},
            status=404,
        )
    if not caches["resilient"].get(key := f"found:{room.pk}:{network}"):
        limit.check(guesser)
    caches["resilient"].set(key, True, KNOWN_FOR)
    return room
