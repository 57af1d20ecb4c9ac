from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0014_visitors_who_sign_up"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="player",
            options={"verbose_name_plural": "nicknames"},
        ),
        migrations.AddField(
            model_name="room",
            name="admitted",
            field=models.ManyToManyField(
                help_text="They were in when it was locked.", related_name="+", to="arena.player"
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="code",
            field=models.CharField(max_length=12, unique=True),
        ),
    ]
