from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_google_unlinked"),
    ]

    operations = [
        migrations.AlterField(
            model_name="ownedpet",
            name="origin",
            field=models.CharField(
                choices=[("starter", "Starter"), ("shop", "Shop"), ("published", "Published")],
                default="starter",
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="ownedpet",
            constraint=models.UniqueConstraint(
                condition=models.Q(("origin", "published")),
                fields=("pet",),
                name="one_publishers_copy_a_pet",
            ),
        ),
    ]
