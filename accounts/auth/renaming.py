from django.db import IntegrityError, transaction

from accounts.display_names import set_display_name
from accounts.handles import TAKEN
from accounts.models import User
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

CHANGES = RateLimit("changes of handle", 5, 3600)
NAME_CHANGES = RateLimit("changes of display name", 5, 3600)


def change_handle(user: User, handle: str) -> None:
    if handle == user.handle:
        return
    CHANGES.spend(user.pk)
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(handle=handle)
    except IntegrityError:
        raise Refusal(str(TAKEN), status=409) from None
    user.handle = handle


def change_display_name(user: User, typed: str) -> None:
    """Clearing it is never refused, and a name that is refused does not count."""
    if typed == user.display_name:
        return
    if typed:
        NAME_CHANGES.spend(user.pk)
    try:
        set_display_name(user, typed)
    except Refusal:
        NAME_CHANGES.refund(user.pk)
        raise
