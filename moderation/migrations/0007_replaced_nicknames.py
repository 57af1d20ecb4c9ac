from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0006_hidden_tournaments"),
    ]

    operations = [
        migrations.AlterField(
            model_name="auditentry",
            name="action",
            field=models.CharField(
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
                    ("silenced", "Silenced"),
                    ("silence_lifted", "Silence lifted"),
                    ("round_voided", "Round voided"),
                    ("wins_voided", "Wins voided"),
                    ("tournament_hidden", "Tournament hidden"),
                    ("tournament_shown", "Tournament shown again"),
                    ("name_hidden", "Entrant’s name hidden"),
                    ("nickname_replaced", "Nickname replaced"),
                    ("appointed", "Made a moderator"),
                    ("revoked", "No longer a moderator"),
                    ("rights_changed", "Rights changed"),
                ],
                max_length=24,
            ),
        ),
    ]
