from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0011_copies_and_levels"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="connection",
            name="protocol",
        ),
        migrations.AlterField(
            model_name="round",
            name="kind",
            field=models.CharField(default="room", help_text="See arena/kinds.py.", max_length=16),
        ),
    ]
