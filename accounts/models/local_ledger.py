"""The state of the `local` chain. Only accounts.chain.local writes it."""

from django.db import models
from django.utils import timezone


class LocalAccount(models.Model):
    address = models.CharField(max_length=44, primary_key=True)
    lamports = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return self.address


class LocalTransaction(models.Model):
    """A signature that ran or expired, and so can never run again."""

    signature = models.CharField(max_length=88, unique=True)
    payer = models.CharField(max_length=44, blank=True, db_index=True)
    payee = models.CharField(max_length=44, blank=True, db_index=True)
    fee = models.PositiveBigIntegerField(default=0)
    error = models.CharField(max_length=200, blank=True)
    expired = models.BooleanField(default=False)
    ran_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.signature
