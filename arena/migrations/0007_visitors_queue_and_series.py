import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0006_room_settings_and_teams"),
        ("pets", "0004_signature_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="fighter",
            name="bot_seat",
            field=models.ForeignKey(
                help_text="It tells a room's bots apart.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="arena.seat",
            ),
        ),
        migrations.AddField(
            model_name="fighter",
            name="nickname",
            field=models.CharField(blank=True, help_text="A visitor's, at launch.", max_length=20),
        ),
        migrations.AddField(
            model_name="fighter",
            name="won_series",
            field=models.BooleanField(default=False, help_text="This win made them a series' champion."),
        ),
        migrations.AddField(
            model_name="room",
            name="benched",
            field=models.ManyToManyField(
                help_text="They may not sit until the next round has started.",
                related_name="+",
                to="arena.player",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="series",
            field=models.PositiveIntegerField(
                default=1, help_text="The number of the current or last series."
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="series",
            field=models.PositiveIntegerField(
                help_text="Which of its room's series it counts for.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="kept_until",
            field=models.DateTimeField(help_text="Set while its holder is away to sign up.", null=True),
        ),
        migrations.CreateModel(
            name="QueuePlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.IntegerField(help_text="The lowest gets the next seat.")),
                ("absent_since", models.DateTimeField(null=True)),
                (
                    "borrowed_pet",
                    models.ForeignKey(
                        help_text="The one that they last sat with.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="pets.pet",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="arena.player"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="queue", to="arena.room"
                    ),
                ),
            ],
            options={
                "ordering": ["turn"],
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_place_in_the_queue")
                ],
            },
        ),
    ]
