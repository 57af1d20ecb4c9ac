from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_google_unlinked"),
        ("arena", "0005_fair_rounds"),
        ("pets", "0004_signature_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="settings",
            field=models.JSONField(
                default=dict, help_text="What the owner changed. See arena/rooms/settings.py."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="team",
            field=models.PositiveSmallIntegerField(help_text="Empty in a free-for-all.", null=True),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(condition=models.Q(("team__lt", 4)), name="team_exists"),
        ),
    ]
