import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0014_visitors_who_sign_up"),
        ("solo", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="visitor",
            field=models.ForeignKey(
                help_text="Until they sign in.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="runs",
                to="arena.player",
            ),
        ),
        migrations.AlterField(
            model_name="run",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="runs",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
