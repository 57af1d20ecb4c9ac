"""The limits on signing up and in. Those on a network leave room for a class of 40 who all make mistakes."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.http import HttpRequest

from foundation.concurrency import Busy, HeavyWork
from foundation.ratelimit import RateLimit, client_network

FORMS = RateLimit("forms from your network", 400, 600)
SIGN_UPS = RateLimit("new accounts from your network", 100, 600)
RESETS = RateLimit("password resets from your network", 100, 600)
FAILURES_BY_EMAIL = RateLimit("failed sign-ins", 5, 300)
FAILURES_BY_NETWORK = RateLimit("failed sign-ins from your network", 150, 900)
LINKS_BY_EMAIL = RateLimit("emails to that address", 3, 600)

Result = TypeVar("Result")
# Each takes a core for about a quarter of a second. A class of 40 can sign up together.
HASHING = HeavyWork("people are signing in", may_wait=40)


def limit_guesses(request: HttpRequest, email: str, check_password: Callable[[], Result]) -> Result:
    """A check counts unless it succeeds. Past a limit nothing is checked, so a right guess is refused too."""
    email, network = email.lower(), client_network(request)
    FAILURES_BY_NETWORK.check(network)
    # The email comes first, so that one person who keeps retrying does not use up their network's share.
    FAILURES_BY_EMAIL.spend(email)
    FAILURES_BY_NETWORK.spend(network)
    try:
        result = check_password()
    except Busy:
        _refund(email, network)
        raise
    if result:
        _refund(email, network)
    return result


def _refund(email: str, network: str) -> None:
    FAILURES_BY_EMAIL.refund(email)
    FAILURES_BY_NETWORK.refund(network)


class QueuedPasswordHasher(PBKDF2PasswordHasher):
    """Django's default, with the same hashes. Checking a password encodes it too."""

    def encode(self, password: Any, salt: str, iterations: int | None = None) -> str:
        return HASHING.run(PBKDF2PasswordHasher().encode, password, salt, iterations or self.iterations)
