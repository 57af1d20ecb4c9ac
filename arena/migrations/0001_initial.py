import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import arena.models.rounds


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0002_links_to_pets"),
        ("pets", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=arena.models.rounds.new_round_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("ended", "Waiting for the referee"),
                            ("judged", "Judged"),
                            ("void", "Void"),
                        ],
                        db_index=True,
                        default="running",
                        max_length=8,
                    ),
                ),
                ("started_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                ("void_reason", models.CharField(blank=True, max_length=200)),
                ("rules", models.PositiveSmallIntegerField(help_text="The version of the rules.")),
                ("seed", models.PositiveBigIntegerField()),
                ("log_format", models.PositiveSmallIntegerField(default=1, help_text="See arena/log.py.")),
                ("log", models.BinaryField(default=b"", help_text="Every closed epoch's entries.")),
                ("ticks", models.PositiveIntegerField(default=0, help_text="How far the log is valid.")),
                ("epoch", models.PositiveIntegerField(default=0)),
                (
                    "keeper",
                    models.CharField(
                        blank=True, help_text="The web process that keeps the log.", max_length=48
                    ),
                ),
                ("host_connection", models.CharField(blank=True, max_length=32)),
                ("host_seat", models.PositiveSmallIntegerField(null=True)),
                (
                    "unapplied",
                    models.JSONField(
                        default=list, help_text="[seat, number, bits] that the last host never applied."
                    ),
                ),
                (
                    "ended_by",
                    models.PositiveSmallIntegerField(
                        help_text="The seat that said the round was over.", null=True
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WebProcess",
            fields=[
                ("name", models.CharField(max_length=48, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=4, unique=True)),
                ("is_public", models.BooleanField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("empty_since", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Goes up with every change; web processes watch it."
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, help_text="When time alone will change something.", null=True
                    ),
                ),
                (
                    "barred",
                    models.ManyToManyField(
                        help_text="Removed by the host.", related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "round",
                    models.OneToOneField(
                        help_text="The current or last round.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="arena.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("epoch", models.PositiveIntegerField()),
                (
                    "offset",
                    models.PositiveIntegerField(help_text="Where these bytes start in the round's log."),
                ),
                ("entries", models.BinaryField()),
                ("ticks", models.PositiveIntegerField()),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="batches", to="arena.round"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Connection",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                (
                    "tab",
                    models.CharField(
                        blank=True, help_text="What the page calls itself, across reconnects.", max_length=32
                    ),
                ),
                ("process", models.CharField(db_index=True, max_length=48)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="connections",
                        to="arena.room",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("room", "user"), name="one_tab_per_person")],
            },
        ),
        migrations.CreateModel(
            name="Fighter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(help_text="Its index in the rules' state.")),
                (
                    "bot",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Easy bot"), (2, "Normal bot"), (3, "Hard bot")], null=True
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
                        max_length=16,
                    ),
                ),
                ("power", models.PositiveSmallIntegerField()),
                ("speed", models.PositiveSmallIntegerField()),
                ("defense", models.PositiveSmallIntegerField()),
                ("stamina", models.PositiveSmallIntegerField()),
                (
                    "stalls",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="How often hosting had to be taken from them."
                    ),
                ),
                ("forfeited_at", models.DateTimeField(null=True)),
                (
                    "foul",
                    models.CharField(
                        blank=True, help_text="What they did as host to forfeit.", max_length=200
                    ),
                ),
                ("won", models.BooleanField(default=False)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("knockouts", models.PositiveSmallIntegerField(default=0)),
                ("out_tick", models.PositiveIntegerField(null=True)),
                ("points", models.PositiveIntegerField(default=0)),
                (
                    "pet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="pets.pet",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="fights",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fighters", to="arena.round"
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
                "constraints": [
                    models.UniqueConstraint(fields=("round", "seat"), name="one_fighter_per_round_seat"),
                    models.UniqueConstraint(
                        condition=models.Q(("won", True)), fields=("round",), name="one_winner_per_round"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Easy bot"), (2, "Normal bot"), (3, "Hard bot")], null=True
                    ),
                ),
                ("ready", models.BooleanField(default=False)),
                ("absent_since", models.DateTimeField(null=True)),
                (
                    "bot_pet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="pets.pet",
                    ),
                ),
                (
                    "owned_pet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.ownedpet",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="arena.room"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("room", "number"), name="one_fighter_per_seat"),
                    models.UniqueConstraint(fields=("room", "user"), name="one_seat_per_person"),
                    models.CheckConstraint(condition=models.Q(("number__lt", 8)), name="seat_exists"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("bot", None), ("owned_pet__isnull", False), ("user__isnull", False)),
                            models.Q(("bot__isnull", False), ("bot_pet__isnull", False), ("user", None)),
                            _connector="OR",
                        ),
                        name="seat_holds_a_person_or_a_bot",
                    ),
                ],
            },
        ),
    ]
