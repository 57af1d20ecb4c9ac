from django.conf import settings
from django.db import models
from django.utils import timezone
from solders.pubkey import Pubkey

from accounts.wallets.lamports import format_sol
from accounts.wallets.networks import Network, network_tagged


class Wallet(models.Model):
    """A Solana keypair that only pays this site. It outlives its owner as an address with no key."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="wallet")
    address = models.CharField(max_length=44, unique=True)
    sealed_secret = models.CharField(max_length=200, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.address

    @property
    def pubkey(self) -> Pubkey:
        return Pubkey.from_string(self.address)


class Balance(models.Model):
    """What a node last said that a wallet holds. Pages show this, so that they never wait for a node."""

    wallet = models.OneToOneField(Wallet, models.CASCADE, primary_key=True, related_name="known_balance")
    source = models.CharField(max_length=16, db_index=True, help_text="A digest of the node's settings.")
    network_tag = models.CharField(max_length=44)
    lamports = models.PositiveBigIntegerField()
    checked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{format_sol(self.lamports)} {self.network.unit}"

    @property
    def network(self) -> Network:
        return network_tagged(self.network_tag)


class Grant(models.Model):
    """Free money, given once for each occasion."""

    WELCOME = "welcome"

    wallet = models.ForeignKey(Wallet, models.CASCADE, related_name="grants")
    network_tag = models.CharField(max_length=44)
    occasion = models.CharField(max_length=10, help_text='"welcome", or the date in UTC.')
    lamports = models.PositiveBigIntegerField()
    signature = models.CharField(max_length=88, blank=True)
    granted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["wallet", "network_tag", "occasion"], name="one_grant_an_occasion"
            )
        ]

    def __str__(self) -> str:
        return f"{self.occasion} grant to {self.wallet}"
