from django.db import migrations, models

import pets.moves


class Migration(migrations.Migration):
    dependencies = [
        ("pets", "0006_search_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="pet",
            name="playback",
            field=models.JSONField(
                default=dict, editable=False, help_text="Its own animations, for the Codex CLI."
            ),
        ),
        migrations.AddField(
            model_name="pet",
            name="stated_credits",
            field=models.JSONField(
                default=dict,
                editable=False,
                help_text="What its publisher's pet.json said, to tell when that changes.",
            ),
        ),
        migrations.AlterField(
            model_name="pet",
            name="move",
            field=models.CharField(
                choices=pets.moves.move_choices,
                editable=False,
                help_text="Fixed by its id when it is first saved.",
                max_length=16,
            ),
        ),
    ]
