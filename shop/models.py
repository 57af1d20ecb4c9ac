import uuid
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import OwnedPet, Rarity, Wallet
from accounts.wallets.networks import Network, network_tagged
from pets.models import Pet
from shop import odds, problems

LONGEST_NONCE = 64


class PurchaseQuerySet(models.QuerySet["Purchase"]):
    def pending(self) -> Self:
        return self.filter(status=Purchase.Status.PENDING)

    def confirmed(self) -> Self:
        return self.filter(status=Purchase.Status.CONFIRMED)


class Purchase(models.Model):
    """One signed payment and what came of it. It outlives its buyer's account, as the wallet's address does."""

    class Status(models.TextChoices):
        PENDING = "pending", pgettext_lazy("purchase", "Pending")
        CONFIRMED = "confirmed", pgettext_lazy("purchase", "Confirmed")
        FAILED = "failed", pgettext_lazy("purchase", "Failed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="purchases")
    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING)
    problem = models.CharField(max_length=300, blank=True, help_text="Why it failed, or is still pending.")
    created_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    network_tag = models.CharField("network", max_length=44)
    treasury = models.CharField(max_length=44)
    price = models.PositiveBigIntegerField(help_text="In lamports.")
    fee = models.PositiveBigIntegerField(default=0, help_text="The lamports that the network took.")
    signed_transaction = models.BinaryField()
    signature = models.CharField(max_length=88, unique=True)
    first_slot = models.PositiveBigIntegerField(default=0)
    last_valid_height = models.PositiveBigIntegerField()

    odds_version = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, editable=False)
    seed_hash = models.CharField(max_length=64, unique=True)
    nonce = models.CharField(max_length=LONGEST_NONCE, blank=True)

    pet = models.ForeignKey(
        Pet, models.PROTECT, related_name="+", help_text="As minted. A takedown changes the copy, never this."
    )
    rarity = models.CharField(max_length=16, choices=Rarity, blank=True)
    copy = models.OneToOneField(OwnedPet, models.SET_NULL, null=True, blank=True, related_name="purchase")

    objects = PurchaseQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]
        indexes = [
            models.Index(fields=["created_at"], condition=Q(status="pending"), name="pending_purchases")
        ]
        constraints = [
            models.CheckConstraint(
                name="only_a_confirmed_payment_mints",
                condition=Q(status="pending", ended_at=None, rarity="", copy=None)
                | Q(status="failed", ended_at__isnull=False, rarity="", copy=None)
                | Q(status="confirmed", ended_at__isnull=False, rarity__in=Rarity.values),
            )
        ]

    def __str__(self) -> str:
        return f"Purchase {self.pk.hex[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("shop:receipt", args=[self.pk])

    @property
    def network(self) -> Network:
        return network_tagged(self.network_tag)

    @property
    def is_pending(self) -> bool:
        return self.status == self.Status.PENDING

    @property
    def is_confirmed(self) -> bool:
        return self.status == self.Status.CONFIRMED

    @property
    def shown_problem(self) -> str:
        return problems.translated(self.problem, self.network)

    @property
    def charged(self) -> int:
        return self.fee + (self.price if self.is_confirmed else 0)

    @property
    def roll(self) -> int:
        return odds.roll(self.seed, self.nonce)


class Treasury(Purchase):
    """Gives the treasury a page and a permission of its own in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = "treasury"
        default_permissions = ["view"]
