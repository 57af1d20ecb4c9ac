from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_ledger_of_any_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="google_unlinked",
            field=models.BooleanField(
                db_default=False,
                default=False,
                editable=False,
                help_text="Once Google has been unlinked, it never links itself again without the password or a mailed link.",
            ),
        ),
    ]
