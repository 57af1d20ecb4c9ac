from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_links_to_pets"),
    ]

    operations = [
        migrations.AddField(
            model_name="pointsentry",
            name="wins",
            field=models.SmallIntegerField(default=1, help_text="What it adds to the account's wins."),
        ),
        migrations.AlterField(
            model_name="pointsentry",
            name="amount",
            field=models.IntegerField(),
        ),
        migrations.AlterField(
            model_name="pointsentry",
            name="kind",
            field=models.CharField(
                choices=[
                    ("full", "Full"),
                    ("sparring", "Sparring"),
                    ("bonus", "Bonus"),
                    ("reversal", "Reversal"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="pointsentry",
            name="reference",
            field=models.CharField(help_text="What it is for. That pays an account once.", max_length=64),
        ),
        migrations.AddConstraint(
            model_name="pointsentry",
            constraint=models.UniqueConstraint(fields=("user", "reference"), name="one_entry_per_reference"),
        ),
    ]
