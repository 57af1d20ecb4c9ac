"""Writing the audit trail, and making the database itself refuse to rewrite it."""

from typing import Any

from django.db import connections

from accounts.models import User
from arena.models import Round
from brains.models import Brain
from foundation.errors import Refusal
from moderation.models.audit import MAX_REASON, AuditEntry
from pets.format import clean_text
from pets.models import Pet
from tournaments.models import Tournament

_TABLE = AuditEntry._meta.db_table
_COMPLAINT = "'The audit trail cannot be edited or deleted.'"
_TRIGGERS = {
    "postgresql": [
        "CREATE OR REPLACE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {_COMPLAINT}; END $$",
        f"CREATE OR REPLACE TRIGGER audit_is_append_only BEFORE UPDATE OR DELETE ON {_TABLE} "
        "FOR EACH ROW EXECUTE FUNCTION refuse_audit_change()",
    ],
    # No DELETE trigger here: SQLite has no TRUNCATE, so one would break `manage.py flush`.
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS audit_is_append_only BEFORE UPDATE ON {_TABLE} "
        f"BEGIN SELECT RAISE(ABORT, {_COMPLAINT}); END"
    ],
}


def record(
    action: AuditEntry.Action,
    actor: User | None,
    subject: Pet | User | Round | Tournament | Brain | str,
    reason: str = "",
    **details: Any,
) -> AuditEntry:
    """No actor means an operator at the command line."""
    entry = AuditEntry(action=action, actor=actor, reason=reason, details=details)
    entry.actor_name = actor.handle if actor else "(command line)"
    if isinstance(subject, Pet):
        entry.pet, entry.account_id = subject, subject.publisher_id
        entry.subject = f"{subject.name} ({subject.slug})"
        entry.details = {"pixel_hash": subject.pixel_hash, **details}
    elif isinstance(subject, Tournament):
        entry.account_id, entry.subject = subject.organiser_id, f"{subject.name} ({subject.pk})"
    elif isinstance(subject, Brain):
        entry.account_id, entry.subject = subject.owner_id, f"{subject.name} ({subject.pk})"
    elif isinstance(subject, Round | str):
        entry.subject = str(subject)
    else:
        entry.account, entry.subject = subject, subject.handle
    entry.save()
    return entry


def checked_reason(text: str, *, required: bool = False) -> str:
    reason = clean_text(text)
    if required and not reason:
        raise Refusal("Give a reason. The person it concerns will read it.")  # English
    if len(reason) > MAX_REASON:
        raise Refusal(f"The reason has {len(reason):,} characters; the limit is {MAX_REASON:,}.")  # English
    return reason


def install_triggers(using: str, **signal: Any) -> None:
    """Runs after every migration, because SQLite drops a table's triggers whenever it is altered."""
    connection = connections[using]
    if _TABLE in connection.introspection.table_names():
        with connection.cursor() as cursor:
            for statement in _TRIGGERS[connection.vendor]:
                cursor.execute(statement)
