"""Moves every wallet to the newest encryption key."""

from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db.models import QuerySet

from accounts.models import Wallet
from accounts.wallets.keypairs import resealed
from accounts.wallets.sealing import WalletLocked, newest_prefix


def under_older_keys() -> QuerySet[Wallet]:
    return Wallet.objects.filter(owner__isnull=False).exclude(sealed_secret__startswith=newest_prefix())


def rotate() -> Iterator[tuple[Wallet, WalletLocked | None]]:
    """Yields each wallet with what stopped it, if anything. Each is committed alone, so a run can resume."""
    last = 0
    while batch := list(under_older_keys().filter(pk__gt=last).order_by("pk")[:500]):
        for wallet in batch:
            try:
                sealed = resealed(wallet)
            except WalletLocked as problem:
                yield wallet, problem
            else:
                # Conditional, so that an account deleted meanwhile does not get its key back.
                Wallet.objects.filter(pk=wallet.pk, sealed_secret=wallet.sealed_secret).update(
                    sealed_secret=sealed
                )
                yield wallet, None
        last = batch[-1].pk


class Command(BaseCommand):
    help = "Encrypt every wallet under the first key in WALLET_ENCRYPTION_KEYS. Safe to stop and run again."

    def handle(self, *args: Any, **options: Any) -> None:
        total, moved = under_older_keys().count(), 0
        for wallet, problem in rotate():
            if problem:
                self.stderr.write(f"{wallet.address}: {problem}")
            elif (moved := moved + 1) % 500 == 0:
                self.stdout.write(f"{moved} of {total}")
        self.stdout.write(f"Wallets re-encrypted: {moved}.")
        if left := under_older_keys().count():
            raise CommandError(
                f"Wallets still under another key: {left}. Keep every old key, and run this again."
            )
        self.stdout.write("Every wallet is under the first key. The other keys can be removed.")
