from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("match", "one_match_per_row"),
        migrations.RenameField("match", "stage", "phase"),
        migrations.AlterModelOptions("match", {"default_permissions": (), "ordering": ["phase", "row"]}),
        migrations.AlterField(
            "match",
            "row",
            models.PositiveSmallIntegerField(help_text="Its position in its phase. A bye leaves a gap."),
        ),
        migrations.AddConstraint(
            "match", models.UniqueConstraint(fields=["tournament", "phase", "row"], name="one_match_per_row")
        ),
    ]
