"""Withdrawing a pet used to erase its state and the moderator's reason. The audit trail still has both."""

from typing import Any

from django.db import migrations


def recall_states(apps: Any, editor: Any) -> None:
    Pet, AuditEntry = apps.get_model("pets", "Pet"), apps.get_model("moderation", "AuditEntry")
    for pet_id in Pet.objects.filter(status="withdrawn").values_list("pk", flat=True):
        history = AuditEntry.objects.filter(pet=pet_id).order_by("-id")
        if not (withdrawal := history.filter(action="withdrawn").first()):
            continue
        recalled = {"withdrawn_from": withdrawal.details["was"]}
        if recalled["withdrawn_from"] == "rejected" and (
            rejection := history.filter(action="rejected").first()
        ):
            recalled["status_reason"] = rejection.reason
        Pet.objects.filter(pk=pet_id).update(**recalled)


class Migration(migrations.Migration):
    dependencies = [("moderation", "0002_reported_sheets"), ("pets", "0002_luck_counting_and_drafts")]

    operations = [migrations.RunPython(recall_states, migrations.RunPython.noop)]
