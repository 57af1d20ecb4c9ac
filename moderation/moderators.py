"""The Moderators group, and who is in it."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction

from accounts.models import User
from moderation import audit
from moderation.models import AuditEntry

GROUP_NAME = "Moderators"
DECIDE = "moderation.decide"
SUSPEND = "moderation.suspend"
RIGHTS = (
    DECIDE,
    SUSPEND,
    "moderation.view_auditentry",
    "moderation.view_report",
    "accounts.view_user",
    "arena.view_player",
    "arena.view_round",
    "brains.view_brain",
    "chat.view_chatreport",
    "pets.view_pet",
    "pets.view_blockedsheet",
    "pets.view_mirrorrun",
    "pets.add_mirrorrun",
    "pets.view_skippedpet",
    "tournaments.view_namereport",
    "tournaments.view_tournament",
)


def install_group(using: str, apps: Apps = installed_apps, **signal: Any) -> None:
    """Runs after every migration. Rights that an operator added to the group stay."""
    names = [right.split(".") for right in RIGHTS]
    if not {"auth", "moderation"} <= {config.label for config in apps.get_app_configs()}:
        return  # only some apps have been migrated
    for label in {label for label, _ in names}:
        # Django creates each app's permissions in turn, and this app's turn comes first.
        create_permissions(installed_apps.get_app_config(label), verbosity=0, using=using, apps=apps)
    group, _ = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    for label, codename in names:
        group.permissions.add(
            *Permission.objects.using(using).filter(content_type__app_label=label, codename=codename)
        )


@transaction.atomic
def appoint(user: User) -> bool:
    """Return whether anything changed."""
    if user.is_staff and user.groups.filter(name=GROUP_NAME).exists():
        return False
    user.groups.add(Group.objects.get(name=GROUP_NAME))
    user.is_staff = True
    user.save(update_fields=["is_staff"])
    audit.record(AuditEntry.Action.APPOINTED, None, user)
    return True


@transaction.atomic
def revoke(user: User) -> bool:
    """Return whether anything changed. An account with other rights keeps its way into the admin."""
    if not user.groups.filter(name=GROUP_NAME).exists():
        return False
    user.groups.remove(Group.objects.get(name=GROUP_NAME))
    if not (user.is_superuser or user.groups.exists() or user.user_permissions.exists()):
        user.is_staff = False
        user.save(update_fields=["is_staff"])
    audit.record(AuditEntry.Action.REVOKED, None, user)
    return True
