"""What both back ends offer."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Protocol

from django.utils.translation import gettext as _
from solders.hash import Hash
from solders.pubkey import Pubkey
from solders.signature import Signature

from accounts.wallets.networks import Network
from foundation.errors import Refusal


class ChainUnavailable(Refusal):
    """No usable answer came. That says nothing about whether the request took effect."""

    def __init__(self, message: str) -> None:
        super().__init__(message, status=503)


class NodeBusy(ChainUnavailable):
    """The node answered 429."""

    def __init__(self) -> None:
        super().__init__(_("The Solana node is busy, and asked the site to slow down."))


@dataclass(frozen=True)
class Lifetime:
    """A transaction lands no earlier than `first_slot`, and no later than the block at `last_valid_height`."""

    first_slot: int
    last_valid_height: int


@dataclass(frozen=True)
class Blockhash:
    value: Hash
    lifetime: Lifetime


class Fate(Enum):
    UNSEEN = auto()
    PROCESSING = auto()
    CONFIRMED = auto()
    FAILED = auto()
    EXPIRED = auto()


@dataclass(frozen=True)
class Outcome:
    """CONFIRMED, FAILED and EXPIRED are final: the same bytes can never do anything else."""

    fate: Fate
    fee: int = 0
    error: str = ""


@dataclass(frozen=True)
class Activity:
    signature: str
    at: datetime | None
    failed: bool


class Chain(Protocol):
    """Amounts are lamports. Any method may raise ChainUnavailable."""

    treasury: Pubkey

    def network(self) -> Network: ...

    def balance(self, address: Pubkey) -> int: ...

    def rent_minimum(self) -> int:
        """An account must hold nothing, or at least this."""

    def latest_blockhash(self) -> Blockhash: ...

    def send(self, signed: bytes) -> None:
        """Safe to repeat. Neither returning nor raising settles anything: only `outcome` does."""

    def outcome(self, signature: Signature, lifetime: Lifetime, payer: Pubkey | None = None) -> Outcome:
        """A node checks an expiry against the history of `payer`, or else the treasury's longer one."""

    def airdrop(self, address: Pubkey, lamports: int) -> Signature: ...

    def activity(self, address: Pubkey, limit: int) -> list[Activity]:
        """The newest transactions that touched the address, newest first."""
