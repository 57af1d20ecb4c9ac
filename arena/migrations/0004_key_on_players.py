import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_ledger_of_any_entries"),
        ("arena", "0003_fill_players_and_setups"),
        ("pets", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveField(
            model_name="connection",
            name="user",
        ),
        migrations.RemoveField(
            model_name="room",
            name="barred",
        ),
        migrations.RemoveField(
            model_name="room",
            name="creator",
        ),
        migrations.RemoveField(
            model_name="round",
            name="seed",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="user",
        ),
        migrations.AlterField(
            model_name="fighter",
            name="slot",
            field=models.PositiveSmallIntegerField(help_text="Its index in the round's setup."),
        ),
        migrations.AlterField(
            model_name="fighter",
            name="user",
            field=models.ForeignKey(
                help_text="The account that the player had at launch. Results go on its record.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="fights",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="ended_by",
            field=models.PositiveSmallIntegerField(
                help_text="The slot that said the round was over.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="log_format",
            field=models.PositiveSmallIntegerField(default=1, help_text="See arena/rounds/input_log.py."),
        ),
        migrations.AlterField(
            model_name="round",
            name="unapplied",
            field=models.JSONField(
                default=list, help_text="[slot, number, bits] that the last host never applied."
            ),
        ),
        migrations.AddConstraint(
            model_name="connection",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="one_tab_per_player"),
        ),
        migrations.AddConstraint(
            model_name="fighter",
            constraint=models.UniqueConstraint(fields=("round", "slot"), name="one_fighter_per_slot"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("user__isnull", False), models.Q(("nickname", ""), _negated=True), _connector="OR"
                ),
                name="player_has_a_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="one_seat_per_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", None), ("player__isnull", False)),
                    models.Q(("bot__isnull", False), ("player", None)),
                    _connector="OR",
                ),
                name="seat_holds_a_player_or_a_bot",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("borrowed_pet", None), ("owned_pet__isnull", False)),
                    models.Q(("borrowed_pet__isnull", False), ("owned_pet", None)),
                    _connector="OR",
                ),
                name="seat_holds_one_pet",
            ),
        ),
    ]
