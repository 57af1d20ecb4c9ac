"""Every pet gets the signature move of its id."""

from typing import Any

from django.db import migrations, models

from pets.moves import move_of

TITLES = ("Fireball", "Slam", "Hook", "Blink", "Trap", "Shell", "Ram", "Fountain")


def deal_moves(apps: Any, editor: Any) -> None:
    Pet = apps.get_model("pets", "Pet")
    ids = Pet.objects.values_list("pk", "upstream_id", "slug")
    dealt = [Pet(pk=pk, move=move_of(upstream_id or slug)) for pk, upstream_id, slug in ids]
    Pet.objects.bulk_update(dealt, ["move"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("pets", "0003_keep_counts")]

    operations = [
        migrations.AddField(
            model_name="pet",
            name="move",
            field=models.CharField(
                choices=[(title.lower(), title) for title in TITLES],
                default="",
                editable=False,
                help_text="Fixed by its id when it is first saved.",
                max_length=16,
            ),
            preserve_default=False,
        ),
        migrations.RemoveIndex(model_name="pet", name="pets_filtered"),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "listed", "adult", "kind", "license", "move", "tag_text"],
                name="pets_filtered",
            ),
        ),
        migrations.RunPython(deal_moves, migrations.RunPython.noop),
    ]
