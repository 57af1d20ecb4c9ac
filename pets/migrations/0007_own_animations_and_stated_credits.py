from django.db import migrations, models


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
    ]
