from django.apps.registry import Apps
from django.db import migrations


def give_copies(apps: Apps, schema_editor: object) -> None:
    """A pet that is not public now gives its copy when it becomes so."""
    pets, copies = apps.get_model("pets", "Pet").objects, apps.get_model("accounts", "OwnedPet")
    public = pets.filter(status="published", listed=True, publisher__isnull=False)
    copies.objects.bulk_create(
        (
            copies(owner_id=publisher, pet_id=pet, rarity="common", origin="published")
            for pet, publisher in public.order_by("pk").values_list("pk", "publisher")
        ),
        batch_size=500,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_publishers_copies"),
        ("pets", "0004_signature_moves"),
    ]

    operations = [migrations.RunPython(give_copies, migrations.RunPython.noop)]
