"""Existing pets keep their numbers under the new way of counting."""

from typing import Any

from django.db import migrations
from django.db.models import Count, F, Q


def keep_counts(apps: Any, editor: Any) -> None:
    Engagement, Pet = apps.get_model("pets", "Engagement"), apps.get_model("pets", "Pet")
    Engagement.objects.filter(user__is_active=True).update(counts_in_full=True)
    for kind in ("like", "download", "view"):
        # Deleted and suspended accounts stayed in the totals. Rows with no account stand for them.
        rows = Count("engagements", filter=Q(engagements__kind=kind, engagements__counts_in_full=True))
        short = Pet.objects.values("pk").annotate(missing=F(f"local_{kind}s") - rows).filter(missing__gt=0)
        Engagement.objects.bulk_create(
            Engagement(pet_id=pet["pk"], kind=kind, counts_in_full=True)
            for pet in short
            for _ in range(pet["missing"])
        )


def drop_rows_without_accounts(apps: Any, editor: Any) -> None:
    apps.get_model("pets", "Engagement").objects.filter(user=None).delete()


def mark_hatched_drafts(apps: Any, editor: Any) -> None:
    """Only Hatch made drafts that have no owner."""
    apps.get_model("pets", "Draft").objects.filter(owner=None).update(held=True)


class Migration(migrations.Migration):
    dependencies = [("pets", "0002_luck_counting_and_drafts")]

    operations = [
        migrations.RunPython(keep_counts, drop_rows_without_accounts),
        migrations.RunPython(mark_hatched_drafts, migrations.RunPython.noop),
    ]
