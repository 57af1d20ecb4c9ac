"""One way to fund, age and audit either back end. The audit reads the ledger itself, not the site's client."""

from django.db.models import Sum
from solders import system_program
from solders.account import Account
from solders.pubkey import Pubkey

from accounts.chain import local
from accounts.chain.transfers import FEE
from accounts.models import Grant, LocalAccount, LocalTransaction, OwnedPet, Wallet
from accounts.wallets.keypairs import wallet_of
from shop.models import Purchase
from shop.odds import PRICE
from shop.tasks import settle_pending_purchases


class Ledger:
    funded = 0

    def fund(self, user, lamports):
        """Make this the wallet's whole balance."""
        wallet = wallet_of(user)
        wallet.grants.get_or_create(network_tag="local", occasion=Grant.WELCOME, defaults={"lamports": 0})
        self.funded += lamports - self.balance(wallet.address)
        self.set_balance(wallet.address, lamports)

    def settle_and_audit(self):
        """Let every payment land or expire, check the books, and return how many pets were bought."""
        settle_pending_purchases()
        self.expire_blockhashes()
        settle_pending_purchases()
        confirmed = Purchase.objects.confirmed()
        assert not Purchase.objects.pending().exists()
        assert set(confirmed.values_list("signature", flat=True)) == self.payments()
        minted = set(OwnedPet.objects.filter(origin="shop").values_list("pk", flat=True))
        assert set(confirmed.exclude(wallet__owner=None).values_list("copy", flat=True)) == minted
        assert self.balance(self.treasury) == PRICE * len(confirmed)
        fees = Purchase.objects.aggregate(total=Sum("fee", default=0))["total"]
        assert fees == self.fees()
        held = sum(self.balance(wallet.address) for wallet in Wallet.objects.all())
        assert held + self.balance(self.treasury) + fees == self.funded
        return len(confirmed)


class LocalLedger(Ledger):
    treasury = str(local.TREASURY)

    def __init__(self, monkeypatch):
        self.height = 1000
        monkeypatch.setattr(local, "block_height", lambda: self.height)

    def balance(self, address):
        return sum(LocalAccount.objects.filter(pk=address).values_list("lamports", flat=True))

    def set_balance(self, address, lamports):
        LocalAccount(address=address, lamports=lamports).save()

    def expire_blockhashes(self):
        self.height += 151

    def payments(self):
        paid = LocalTransaction.objects.filter(payee=self.treasury, error="")
        return set(paid.values_list("signature", flat=True))

    def fees(self):
        return sum(LocalTransaction.objects.filter(payee=self.treasury).values_list("fee", flat=True))


class RpcLedger(Ledger):
    def __init__(self, node, treasury):
        self.node, self.cluster, self.treasury = node, node.cluster, treasury

    def balance(self, address):
        with self.node.lock:
            return self.cluster.get_balance(address)["value"]

    def set_balance(self, address, lamports):
        with self.node.lock:
            self.cluster.runtime.set_account(
                Pubkey.from_string(address), Account(lamports, b"", system_program.ID)
            )

    def expire_blockhashes(self):
        self.cluster.height += 200

    def payments(self):
        return {signature for signature, each in self._attempts().items() if each["err"] is None}

    def fees(self):
        return FEE * len(self._attempts())

    def _attempts(self):
        return {key: each for key, each in self.cluster.landed.items() if self.treasury in each["addresses"]}
