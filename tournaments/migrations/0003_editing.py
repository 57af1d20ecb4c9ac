from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_phases"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="revision",
            field=models.PositiveIntegerField(
                default=0, help_text="Goes up when a calendar's copy is outdated."
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="undone_result",
            field=models.JSONField(help_text="See tournaments/bracket.py.", null=True),
        ),
        migrations.AlterField(
            model_name="act",
            name="kind",
            field=models.CharField(
                choices=[
                    ("started", "started it early"),
                    ("edited", "changed its details"),
                    ("removed", "removed {}"),
                    ("repeated", "had {} fought again"),
                    ("cancelled", "cancelled it"),
                ],
                max_length=12,
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["status", "-ended_at"], name="tournaments_by_end"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("is_hidden", False), ("is_public", True)),
                fields=["-starts_at", "id"],
                name="listed_tournaments",
            ),
        ),
    ]
