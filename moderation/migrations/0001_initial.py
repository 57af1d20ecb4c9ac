import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("pets", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="when")),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                            ("taken_down", "Taken down"),
                            ("restored", "Restored"),
                            ("replaced", "Replaced by its publisher"),
                            ("withdrawn", "Withdrawn by its publisher"),
                            ("report_dismissed", "Report dismissed"),
                            ("suspended", "Suspended"),
                            ("reinstated", "Reinstated"),
                            ("appointed", "Made a moderator"),
                            ("revoked", "No longer a moderator"),
                            ("rights_changed", "Rights changed"),
                        ],
                        max_length=24,
                    ),
                ),
                ("actor_name", models.CharField(max_length=40, verbose_name="by")),
                ("subject", models.CharField(max_length=220)),
                ("reason", models.CharField(blank=True, max_length=1000)),
                ("details", models.JSONField(default=dict)),
                (
                    "account",
                    models.ForeignKey(
                        db_constraint=False,
                        help_text="The account that was decided on, or the pet's publisher.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "actor",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pet",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="pets.pet",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "audit trail",
                "ordering": ["-id"],
                "permissions": [
                    ("decide", "Can approve, reject, take down and restore pets, and close reports"),
                    ("suspend", "Can suspend and reinstate accounts"),
                ],
                "default_permissions": ["view"],
                "base_manager_name": "objects",
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "pixel_hash",
                    models.CharField(
                        help_text="The sheet that the pet had when it was reported.", max_length=80
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("copied", "It copies someone’s art"),
                            ("likeness", "It shows a real person"),
                            ("abuse", "It is abusive, hateful or sexual"),
                            ("other", "Something else"),
                        ],
                        max_length=16,
                    ),
                ),
                ("details", models.TextField(blank=True, max_length=2000)),
                ("contact", models.EmailField(blank=True, max_length=254)),
                ("filed_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="filed")),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("upheld", "Upheld"), ("dismissed", "Dismissed")],
                        db_index=True,
                        default="open",
                        max_length=16,
                    ),
                ),
                (
                    "pet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="pets.pet"
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": ["view"],
            },
        ),
    ]
