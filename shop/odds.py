"""The price, the odds, and the roll that anyone can repeat."""

import hashlib
import hmac
import shlex
from dataclasses import dataclass
from itertools import accumulate

from accounts.models.collection import BOOSTS, Rarity
from accounts.wallets.lamports import SOL

PRICE = SOL // 20
# Stored with each purchase. A change to CHANCES or to `roll` needs a new version, so that old receipts still check.
VERSION = 1
CHANCES = {Rarity.COMMON: 60, Rarity.RARE: 25, Rarity.EPIC: 12, Rarity.LEGENDARY: 3}
SIDES = sum(CHANCES.values())


@dataclass(frozen=True)
class Band:
    """The rolls from `lowest` to `highest` give this rarity."""

    rarity: Rarity
    percent: int
    boost: int
    lowest: int
    highest: int


BANDS = [
    Band(rarity, percent, BOOSTS[rarity], end - percent, end - 1)
    for (rarity, percent), end in zip(CHANCES.items(), accumulate(CHANCES.values()), strict=True)
]


def hash_of(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def roll(seed: str, nonce: str) -> int:
    return int(hmac.new(seed.encode(), nonce.encode(), "sha256").hexdigest(), 16) % SIDES


def band_of(number: int) -> Band:
    return next(band for band in BANDS if number <= band.highest)


def check_command(seed: str, nonce: str) -> str:
    """One line for a shell, which prints the seed's hash and the roll."""
    program = (
        "import sys,hashlib,hmac; s,n=map(str.encode,sys.argv[1:]); "
        f'print(hashlib.sha256(s).hexdigest(), int(hmac.new(s,n,"sha256").hexdigest(),16)%{SIDES})'
    )
    return shlex.join(["python3", "-c", program, seed, nonce])
