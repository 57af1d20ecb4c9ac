from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.wallets.rotation import rotate, under_older_keys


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
