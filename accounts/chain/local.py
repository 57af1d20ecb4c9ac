"""Play money: the real Solana runtime in process, over accounts that live in the database.

LiteSVM only executes. It would forget signatures at a restart and has no passing time, so this module
keeps the signatures, and makes blockhashes that carry their own height and age by the clock.
"""

import hashlib
import secrets
import threading
import time
from functools import cache

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from solders import system_program
from solders.account import Account
from solders.hash import Hash
from solders.keypair import Keypair
from solders.litesvm import LiteSVM
from solders.pubkey import Pubkey
from solders.signature import Signature
from solders.transaction import Transaction
from solders.transaction_metadata import FailedTransactionMetadata

from accounts.chain.interface import Activity, Blockhash, Fate, Lifetime, Outcome
from accounts.chain.transfers import explain, transfer_message
from accounts.models import LocalAccount, LocalTransaction
from accounts.wallets.lamports import SOL
from accounts.wallets.networks import LOCAL, Network
from foundation.errors import Refusal

BLOCK_SECONDS = 0.4
BLOCKHASH_LIFETIME = 150
SUPPLY = 1_000_000_000 * SOL
# Neither needs a secret: nothing but the site itself can put a transaction on this ledger.
TREASURY = Pubkey(hashlib.sha256(b"codexarena local treasury").digest())
FAUCET = Keypair.from_seed(hashlib.sha256(b"codexarena local faucet").digest())

_runtime_lock = threading.Lock()


class LocalChain:
    treasury = TREASURY

    def network(self) -> Network:
        return LOCAL

    def balance(self, address: Pubkey) -> int:
        return LocalAccount.objects.filter(pk=str(address)).values_list("lamports", flat=True).first() or 0

    def rent_minimum(self) -> int:
        with _runtime_lock:
            return _runtime().minimum_balance_for_rent_exemption(0)

    def latest_blockhash(self) -> Blockhash:
        height = block_height()
        return Blockhash(_blockhash_at(height), Lifetime(height, height + BLOCKHASH_LIFETIME))

    def send(self, signed: bytes) -> None:
        transfer = Transaction.from_bytes(signed)
        if not all(transfer.verify_with_results()):
            raise Refusal(_("The transaction's signature is not valid."))
        with transaction.atomic():
            _lock_ledger()
            seen = LocalTransaction.objects.filter(signature=str(transfer.signatures[0])).exists()
            if not seen and _is_recent(transfer.message.recent_blockhash):
                _execute(transfer)

    def outcome(self, signature: Signature, lifetime: Lifetime, payer: Pubkey | None = None) -> Outcome:
        record = LocalTransaction.objects.filter(signature=str(signature)).first()
        if record is None:
            if block_height() <= lifetime.last_valid_height:
                return Outcome(Fate.UNSEEN)
            # Recording the expiry makes it final, even for a process whose clock is behind.
            with transaction.atomic():
                _lock_ledger()
                record = LocalTransaction.objects.get_or_create(
                    signature=str(signature), defaults={"expired": True}
                )[0]
        if record.expired:
            return Outcome(Fate.EXPIRED)
        return Outcome(Fate.FAILED if record.error else Fate.CONFIRMED, record.fee, record.error)

    def airdrop(self, address: Pubkey, lamports: int) -> Signature:
        blockhash = self.latest_blockhash()
        memo = f"faucet {secrets.token_hex(8)}"
        message = transfer_message(FAUCET.pubkey(), address, lamports, memo, blockhash.value)
        transfer = Transaction([FAUCET], message, blockhash.value)
        self.send(bytes(transfer))
        outcome = self.outcome(transfer.signatures[0], blockhash.lifetime)
        if outcome.error:
            raise Refusal(
                _("The faucet could not pay: %(reason)s.") % {"reason": _(outcome.error)}, status=503
            )
        if outcome.fate is not Fate.CONFIRMED:
            raise Refusal(_("The faucet could not pay: it took too long."), status=503)
        return transfer.signatures[0]

    def activity(self, address: Pubkey, limit: int) -> list[Activity]:
        records = LocalTransaction.objects.filter(Q(payer=str(address)) | Q(payee=str(address)))
        return [
            Activity(each.signature, each.ran_at, bool(each.error))
            for each in records.order_by("-pk")[:limit]
        ]


def block_height() -> int:
    return int(time.time() / BLOCK_SECONDS)


def _blockhash_at(height: int) -> Hash:
    prefix = height.to_bytes(8, "big")
    return Hash(prefix + hashlib.sha256(b"codexarena local block" + prefix).digest()[:24])


def _is_recent(blockhash: Hash) -> bool:
    height = int.from_bytes(bytes(blockhash)[:8], "big")
    return blockhash == _blockhash_at(height) and block_height() <= height + BLOCKHASH_LIFETIME


@cache
def _runtime() -> LiteSVM:
    """One for the process: booting it holds the GIL long enough to stall the rounds being relayed."""
    return LiteSVM().with_blockhash_check(False).with_transaction_history(0)


def _lock_ledger() -> None:
    """One transaction runs at a time. The faucet's row is the lock, and making it is the genesis."""
    LocalAccount.objects.select_for_update().get_or_create(
        pk=str(FAUCET.pubkey()), defaults={"lamports": SUPPLY}
    )


def _execute(transfer: Transaction) -> None:
    message = transfer.message
    payer, payee = (message.account_keys[index] for index in message.instructions[0].accounts)
    before = dict(LocalAccount.objects.filter(pk__in=[str(payer), str(payee)]).values_list("pk", "lamports"))
    with _runtime_lock:
        runtime = _runtime()
        for key in (payer, payee):
            runtime.set_account(key, Account(before.get(str(key), 0), b"", system_program.ID))
        result = runtime.send_transaction(transfer)
        after = {str(key): runtime.get_balance(key) or 0 for key in (payer, payee)}
        for key in (payer, payee):
            runtime.set_account(key, Account(0, b"", system_program.ID))  # which frees its memory
    for address, lamports in after.items():
        LocalAccount(address=address, lamports=lamports).save()
    LocalTransaction.objects.create(
        signature=str(transfer.signatures[0]),
        payer=str(payer),
        payee=str(payee),
        fee=sum(before.values()) - sum(after.values()),
        error=explain(result.err()) if isinstance(result, FailedTransactionMetadata) else "",
    )
