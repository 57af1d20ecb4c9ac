import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("pets", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Purchase",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "status",
                    models.CharField(
                        choices=[("pending", "Pending"), ("confirmed", "Confirmed"), ("failed", "Failed")],
                        default="pending",
                        max_length=16,
                    ),
                ),
                (
                    "problem",
                    models.CharField(
                        blank=True, help_text="Why it failed, or is still pending.", max_length=300
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("network_tag", models.CharField(max_length=44, verbose_name="network")),
                ("treasury", models.CharField(max_length=44)),
                ("price", models.PositiveBigIntegerField(help_text="In lamports.")),
                (
                    "fee",
                    models.PositiveBigIntegerField(
                        default=0, help_text="The lamports that the network took."
                    ),
                ),
                ("signed_transaction", models.BinaryField()),
                ("signature", models.CharField(max_length=88, unique=True)),
                ("first_slot", models.PositiveBigIntegerField(default=0)),
                ("last_valid_height", models.PositiveBigIntegerField()),
                ("odds_version", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(editable=False, max_length=64)),
                ("seed_hash", models.CharField(max_length=64, unique=True)),
                ("nonce", models.CharField(blank=True, max_length=64)),
                (
                    "rarity",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("common", "Common"),
                            ("rare", "Rare"),
                            ("epic", "Epic"),
                            ("legendary", "Legendary"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "copy",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="purchase",
                        to="accounts.ownedpet",
                    ),
                ),
                (
                    "pet",
                    models.ForeignKey(
                        help_text="As minted. A takedown changes the copy, never this.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="pets.pet",
                    ),
                ),
                (
                    "wallet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="purchases",
                        to="accounts.wallet",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Treasury",
            fields=[],
            options={
                "verbose_name_plural": "treasury",
                "proxy": True,
                "default_permissions": ["view"],
                "indexes": [],
                "constraints": [],
            },
            bases=("shop.purchase",),
        ),
        migrations.AddIndex(
            model_name="purchase",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["created_at"], name="pending_purchases"
            ),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("copy", None), ("ended_at", None), ("rarity", ""), ("status", "pending")),
                    models.Q(
                        ("copy", None), ("ended_at__isnull", False), ("rarity", ""), ("status", "failed")
                    ),
                    models.Q(
                        ("ended_at__isnull", False),
                        ("rarity__in", ["common", "rare", "epic", "legendary"]),
                        ("status", "confirmed"),
                    ),
                    _connector="OR",
                ),
                name="only_a_confirmed_payment_mints",
            ),
        ),
    ]
