from django.conf import settings
from django.db import models
from django.utils import timezone
from solders.pubkey import Pubkey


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
