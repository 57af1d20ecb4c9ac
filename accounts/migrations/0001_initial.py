import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.handles


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Wallet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(max_length=44, unique=True)),
                ("sealed_secret", models.CharField(editable=False, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="LocalAccount",
            fields=[
                ("address", models.CharField(max_length=44, primary_key=True, serialize=False)),
                ("lamports", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="LocalTransaction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("signature", models.CharField(max_length=88, unique=True)),
                ("payer", models.CharField(blank=True, db_index=True, max_length=44)),
                ("payee", models.CharField(blank=True, db_index=True, max_length=44)),
                ("fee", models.PositiveBigIntegerField(default=0)),
                ("error", models.CharField(blank=True, max_length=200)),
                ("expired", models.BooleanField(default=False)),
                ("ran_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="PointsEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("amount", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(choices=[("full", "Full"), ("sparring", "Sparring")], max_length=16),
                ),
                (
                    "reference",
                    models.CharField(help_text="What was won. It pays once.", max_length=64, unique=True),
                ),
                ("earned_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name_plural": "points entries",
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                ("email", models.EmailField(max_length=254, unique=True)),
                (
                    "handle",
                    models.CharField(
                        max_length=20, unique=True, validators=[accounts.handles.validate_handle]
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(default=True, help_text="Off while the account is suspended."),
                ),
                ("is_staff", models.BooleanField(default=False)),
                ("date_joined", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "session_epoch",
                    models.PositiveIntegerField(
                        default=0, editable=False, help_text="Raised to end every session."
                    ),
                ),
                ("points", models.PositiveIntegerField(default=0, editable=False)),
                ("wins", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Balance",
            fields=[
                (
                    "wallet",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="known_balance",
                        serialize=False,
                        to="accounts.wallet",
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        db_index=True, help_text="A digest of the node's settings.", max_length=16
                    ),
                ),
                ("network_tag", models.CharField(max_length=44)),
                ("lamports", models.PositiveBigIntegerField()),
                ("checked_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="wallet",
            name="owner",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="wallet",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("network_tag", models.CharField(max_length=44)),
                ("occasion", models.CharField(help_text='"welcome", or the date in UTC.', max_length=10)),
                ("lamports", models.PositiveBigIntegerField()),
                ("signature", models.CharField(blank=True, max_length=88)),
                ("granted_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "wallet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grants",
                        to="accounts.wallet",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OwnedPet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "rarity",
                    models.CharField(
                        choices=[
                            ("common", "Common"),
                            ("rare", "Rare"),
                            ("epic", "Epic"),
                            ("legendary", "Legendary"),
                        ],
                        default="common",
                        max_length=16,
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[("starter", "Starter"), ("shop", "Shop")], default="starter", max_length=16
                    ),
                ),
                ("acquired_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starter_slot", models.PositiveSmallIntegerField(blank=True, editable=False, null=True)),
                (
                    "replaced_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When this pet took the place of one that was taken down.",
                        null=True,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="collection",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
