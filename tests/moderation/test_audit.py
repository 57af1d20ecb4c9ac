import pytest
from django.db import IntegrityError, connection, models, transaction

from accounts.closing import delete_account
from foundation.errors import Refusal
from harness.factories import make_pet
from moderation import decisions
from moderation.models import AuditEntry
from tests.support.submitting import signed_in


@pytest.fixture
def entry(moderator, alice):
    pet = make_pet("mochi", publisher=alice)
    decisions.take_down(pet, moderator, reason="Copied")
    return AuditEntry.objects.get(pet=pet)


@pytest.mark.parametrize(
    "tamper",
    [
        lambda entry: entry.save(),
        lambda entry: entry.delete(),
        lambda entry: AuditEntry(pk=entry.pk, action="approved").save(),
        lambda entry: AuditEntry.objects.update(reason=""),
        lambda entry: AuditEntry.objects.all().delete(),
        lambda entry: AuditEntry._base_manager.all().delete(),
        lambda entry: AuditEntry.objects.bulk_update([entry], ["reason"]),
        lambda entry: AuditEntry.objects.update_or_create(pk=entry.pk, defaults={"reason": ""}),
        lambda entry: AuditEntry.objects.bulk_create(
            [entry], update_conflicts=True, update_fields=["reason"], unique_fields=["id"]
        ),
        lambda entry: models.QuerySet(AuditEntry).update(reason=""),
        lambda entry: models.QuerySet(AuditEntry).delete(),
        lambda entry: connection.cursor().execute("UPDATE moderation_auditentry SET reason = ''"),
    ],
)
def test_the_trail_cannot_be_rewritten_from_code(entry, tamper):
    entry.reason = ""
    with pytest.raises((Refusal, IntegrityError), match="cannot be edited"), transaction.atomic():
        tamper(entry)
    assert AuditEntry.objects.get(pk=entry.pk).reason == "Copied"


def test_a_superuser_can_only_read_the_trail(entry, superuser):
    boss, root = signed_in(superuser), "/admin/moderation/auditentry"
    assert "Copied" in boss.get(f"{root}/{entry.pk}/change/").text
    for path in ("add", f"{entry.pk}/change", f"{entry.pk}/delete"):
        assert boss.post(f"{root}/{path}/", {"reason": "", "post": "yes"}).status_code == 403
    boss.post(f"{root}/", {"action": "delete_selected", "_selected_action": entry.pk, "post": "yes"})
    assert AuditEntry.objects.get(pk=entry.pk).reason == "Copied"


def test_an_entry_outlives_the_accounts_that_it_names(entry, moderator, alice, superuser):
    delete_account(moderator)
    delete_account(alice)
    page = signed_in(superuser).get("/admin/moderation/auditentry/").text
    assert "maya" in page
    assert "Mochi (mochi)" in page
