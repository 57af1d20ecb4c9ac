"""Finds the copy that each stored fighter used, and queues the judged rounds for `mastery.past`."""

from itertools import islice
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

BATCH = 2000


def link_copies(apps: Any, schema_editor: Any) -> None:
    """A fighter stored only its pet and its rarity. Of several such copies, the oldest gets the rounds."""
    fighters = apps.get_model("arena.Fighter").objects.filter(user__isnull=False, copy=None)
    alike = apps.get_model("accounts.OwnedPet").objects.filter(
        owner=OuterRef("user"), pet=OuterRef("pet"), rarity=OuterRef("rarity")
    )
    fighters.filter(round__kind="room").update(copy=Subquery(alike.order_by("pk").values("pk")[:1]))
    runs = apps.get_model("solo.Run").objects.filter(round=OuterRef("round"))
    fighters.filter(round__kind="solo").update(copy=Subquery(runs.values("copy")))


def queue_rounds(apps: Any, schema_editor: Any) -> None:
    PastRound = apps.get_model("mastery.PastRound")
    judged = apps.get_model("arena.Round").objects.filter(status="judged")
    rows = judged.values_list("pk", "ended_at", "started_at").iterator()
    while batch := list(islice(rows, BATCH)):
        PastRound.objects.bulk_create(PastRound(round_id=pk, at=ended or began) for pk, ended, began in batch)


class Migration(migrations.Migration):
    dependencies = [("mastery", "0001_initial"), ("solo", "0001_initial")]
    operations = [
        migrations.RunPython(link_copies, migrations.RunPython.noop),
        migrations.RunPython(queue_rounds, migrations.RunPython.noop),
    ]
