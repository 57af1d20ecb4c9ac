import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0013_shorter_samples"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="player",
            name="player_has_a_name",
        ),
        migrations.AddField(
            model_name="player",
            name="signed_up_as",
            field=models.ForeignKey(
                help_text="It gets what this visitor has at its first sign-in, which may be in another browser.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="queueplace",
            name="kept_until",
            field=models.DateTimeField(help_text="Set while its holder is away to sign up.", null=True),
        ),
        migrations.AlterField(
            model_name="fighter",
            name="bot_seat",
            field=models.ForeignKey(
                db_constraint=False,
                help_text="It tells a room's bots apart, even once the seat is gone.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="arena.seat",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="nickname",
            field=models.CharField(
                blank=True, help_text="Empty for a visitor who has only played alone.", max_length=20
            ),
        ),
    ]
