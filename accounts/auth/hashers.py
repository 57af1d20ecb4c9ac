from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from foundation.turns import Turns

# Each takes a core for about a quarter of a second. A class of 40 can sign up together.
HASHING = Turns("people are signing in", at_once=1, may_wait=40)


class QueuedPasswordHasher(PBKDF2PasswordHasher):
    """Django's default, with the same hashes. Checking a password encodes it too."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        with HASHING.take():
            return super().encode(*args, **kwargs)
