"""The only code that sees a wallet's secret. `str(Keypair)` is that secret, so no Keypair leaves this module."""

from django.views.decorators.debug import sensitive_variables
from solders.keypair import Keypair
from solders.message import Message
from solders.transaction import Transaction

from accounts.models import User, Wallet
from accounts.wallets.sealing import seal, unseal


@sensitive_variables()
def wallet_of(user: User) -> Wallet:
    """The account's wallet, made on first use and never replaced."""
    if existing := Wallet.objects.filter(owner=user).first():
        return existing
    keypair = Keypair()
    address = str(keypair.pubkey())
    fields = {"address": address, "sealed_secret": seal(keypair.secret(), _context(user.pk, address))}
    return Wallet.objects.get_or_create(owner=user, defaults=fields)[0]


@sensitive_variables()
def sign(wallet: Wallet, message: Message) -> Transaction:
    return Transaction([Keypair.from_seed(_secret(wallet))], message, message.recent_blockhash)


def check_unlockable(wallet: Wallet) -> None:
    """Raise WalletLocked unless the site could sign with this wallet."""
    _secret(wallet)


@sensitive_variables()
def resealed(wallet: Wallet) -> str:
    """The wallet's secret, sealed under the newest key."""
    return seal(_secret(wallet), _context(wallet.owner_id, wallet.address))


def _secret(wallet: Wallet) -> bytes:
    return unseal(wallet.sealed_secret, _context(wallet.owner_id, wallet.address))


def _context(owner_id: int | None, address: str) -> str:
    return f"account {owner_id} address {address}"
