"""What an account gets at its first sign-in, by any route."""

from typing import Any

from accounts.models import User
from accounts.starters import give_starters
from accounts.wallets.keypairs import wallet_of


def welcome(user: User) -> None:
    """Each step gives only what is missing, so a later sign-in finishes a welcome that was cut short."""
    wallet_of(user)
    give_starters(user)


def welcome_at_sign_in(user: User, **signal: Any) -> None:
    welcome(user)
