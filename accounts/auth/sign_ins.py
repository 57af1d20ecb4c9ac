"""Whether a session that was checked once, as a websocket's is, would still be accepted now."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Self

from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User


@dataclass(frozen=True)
class SignIn:
    user_id: int
    session_key: str = field(repr=False)
    password: str = field(repr=False)
    session_epoch: int

    @classmethod
    def of(cls, user: User, session_key: str) -> Self:
        return cls(user.pk, session_key, user.password, user.session_epoch)


def ended(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Those that were signed out, have expired, or were ended by a new password, a suspension or a deletion."""
    sessions = Session.objects.filter(pk__in=[each.session_key for each in sign_ins])
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in=[each.user_id for each in sign_ins], is_active=True)
    current = set(users.values_list("pk", "password", "session_epoch"))
    return {
        each
        for each in sign_ins
        if each.session_key not in keys or (each.user_id, each.password, each.session_epoch) not in current
    }


class SignedInRequest(HttpRequest):
    """The type of a request that has passed `login_required`."""

    user: User
