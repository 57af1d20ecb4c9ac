"""Adds the columns that 0003 fills. They are apart because PostgreSQL cannot alter a table that has pending writes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

CASCADE, SET_NULL = django.db.models.deletion.CASCADE, django.db.models.deletion.SET_NULL


class Migration(migrations.Migration):
    dependencies = [("arena", "0001_initial"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.RemoveConstraint("connection", "one_tab_per_person"),
        migrations.RemoveConstraint("fighter", "one_fighter_per_round_seat"),
        migrations.RemoveConstraint("fighter", "one_winner_per_round"),
        migrations.RemoveConstraint("seat", "one_seat_per_person"),
        migrations.RemoveConstraint("seat", "seat_holds_a_person_or_a_bot"),
        migrations.RenameField("fighter", "seat", "slot"),
        migrations.RenameField("round", "host_seat", "host_slot"),
        migrations.RenameField("round", "keeper", "host_process"),
        migrations.RenameField("seat", "bot_pet", "borrowed_pet"),
        migrations.AlterModelOptions("fighter", {"ordering": ["slot"]}),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(blank=True, max_length=20)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(settings.AUTH_USER_MODEL, CASCADE, null=True, related_name="player"),
                ),
            ],
        ),
        migrations.AddField(
            "connection", "player", models.ForeignKey("arena.player", CASCADE, null=True, related_name="+")
        ),
        migrations.AddField(
            "seat", "player", models.ForeignKey("arena.player", CASCADE, null=True, related_name="+")
        ),
        migrations.AddField(
            "fighter", "player", models.ForeignKey("arena.player", SET_NULL, null=True, related_name="fights")
        ),
        migrations.AddField(
            "fighter",
            "team",
            models.PositiveSmallIntegerField(null=True, help_text="Empty in a free-for-all."),
        ),
        migrations.AddField(
            "room",
            "owner",
            models.ForeignKey(
                "arena.player",
                SET_NULL,
                null=True,
                related_name="+",
                help_text="Runs the room whenever they are seated.",
            ),
        ),
        migrations.AddField(
            "room",
            "removed",
            models.ManyToManyField("arena.player", related_name="+", help_text="They may not come back."),
        ),
        migrations.AlterField(
            "room",
            "round",
            models.OneToOneField(
                "arena.round", SET_NULL, null=True, related_name="+", help_text="The current or last round."
            ),
        ),
        migrations.AddField(
            "round", "room", models.ForeignKey("arena.room", SET_NULL, null=True, related_name="rounds")
        ),
        migrations.AddField(
            "round", "kind", models.CharField(choices=[("room", "Room")], default="room", max_length=16)
        ),
        migrations.AddField(
            "round",
            "setup",
            models.JSONField(
                default=dict, help_text="The argument of the rules' createState, fixed at launch."
            ),
        ),
    ]
