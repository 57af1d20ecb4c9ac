"""What an account gets at its first sign-in, by any route.

Each step gives only what is missing, so a later sign-in finishes what an earlier one left undone.
"""

from typing import Any

from accounts.chain import is_play_money
from accounts.collection.starters import give_starters
from accounts.models import User, Wallet
from accounts.wallets.faucet import give_welcome_money
from accounts.wallets.keypairs import wallet_of


def open_wallet(user: User) -> Wallet:
    wallet = wallet_of(user)
    if is_play_money():
        give_welcome_money(wallet)
    return wallet


def onboard(user: User) -> None:
    open_wallet(user)
    give_starters(user)


def onboard_at_sign_in(user: User, **signal: Any) -> None:
    onboard(user)
