"""Linking an identity at Google or GitHub to an account, and unlinking it."""

import secrets
import time
from dataclasses import asdict, dataclass, field
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import update_session_auth_hash
from django.db import transaction
from django.http import HttpRequest

from accounts.auth.emails import account_with
from accounts.closing import sign_out_everywhere
from accounts.models import User

SESSION_KEY = "identity_to_link"
SECONDS_TO_LINK = 1800


@dataclass(frozen=True)
class PendingLink:
    """An identity that has an account's address, until its holder proves that the account is theirs.

    It lives in the session, so the mailed `secret` works only in the browser that came from the provider.
    The account's owner cannot let a stranger in by opening a link that the stranger asked for.
    """

    provider: str
    email: str
    uid: str
    claims: dict[str, Any]
    next_path: str
    secret: str = field(default_factory=secrets.token_urlsafe)
    started_at: float = field(default_factory=time.time)

    def remember(self, request: HttpRequest) -> None:
        request.session[SESSION_KEY] = asdict(self)


def pending_link(request: HttpRequest, provider: str) -> tuple[PendingLink, User] | None:
    fields = request.session.get(SESSION_KEY)
    if not fields or fields["provider"] != provider:
        return None
    pending = PendingLink(**fields)
    user = account_with(pending.email)
    return (pending, user) if user and time.time() - pending.started_at < SECONDS_TO_LINK else None


def link(request: HttpRequest, pending: PendingLink, user: User) -> None:
    del request.session[SESSION_KEY]
    identity, is_new = SocialAccount.objects.get_or_create(
        provider=pending.provider, uid=pending.uid, defaults={"user": user, "extra_data": pending.claims}
    )
    if is_new:
        _tell(user, "account_connected", identity)


def unlink(request: HttpRequest, user: User, identities: list[SocialAccount]) -> None:
    """Whoever held them also loses the sessions and API tokens that they made. This browser stays signed in."""
    with transaction.atomic():
        SocialAccount.objects.filter(pk__in=[each.pk for each in identities]).delete()
        if any(each.provider == "google" for each in identities):
            user.google_unlinked = True
            user.save(update_fields=["google_unlinked"])
        sign_out_everywhere(user)
    update_session_auth_hash(request, user)
    for identity in identities:
        _tell(user, "account_disconnected", identity)


def _tell(user: User, news: str, identity: SocialAccount) -> None:
    get_adapter().send_notification_mail(f"socialaccount/email/{news}", user, {"account": identity})
