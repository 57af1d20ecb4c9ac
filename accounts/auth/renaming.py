from django.db import IntegrityError, transaction

from accounts.handles import TAKEN
from accounts.models import User
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

CHANGES = RateLimit("changes of handle", 5, 3600)


def change_handle(user: User, handle: str) -> None:
    if handle == user.handle:
        return
    CHANGES.spend(user.pk)
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(handle=handle)
    except IntegrityError:
        raise Refusal(TAKEN, status=409) from None
    user.handle = handle
