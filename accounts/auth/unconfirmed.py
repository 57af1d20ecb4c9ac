"""Sign-ups that wait for their emailed link, on a site that requires it. Such an account owns only its handle."""

from dataclasses import asdict, dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.auth.limits import limit_guesses
from accounts.models import User

SESSION_KEY = "awaited_link"
HANDLE_HELD_FOR = timedelta(days=7)


@dataclass(frozen=True)
class AwaitedLink:
    """What "Check your email" knows. `user_id` is None if the address already had an account, which it hides."""

    email: str
    handle: str
    user_id: int | None
    next_path: str
    is_sent: bool

    def remember(self, request: HttpRequest) -> None:
        request.session[SESSION_KEY] = asdict(self)


def awaited_link(request: HttpRequest) -> AwaitedLink | None:
    fields = request.session.get(SESSION_KEY)
    return AwaitedLink(**fields) if fields and not request.user.is_authenticated else None


def unconfirmed_accounts() -> QuerySet[User]:
    never_used = User.objects.filter(last_login=None, wallet=None, is_active=True, is_staff=False)
    if settings.ACCOUNT_EMAIL_VERIFICATION != "mandatory":
        never_used = never_used.filter(joined_by_domain=True)
    return never_used.filter(emailaddress__verified=False).exclude(emailaddress__verified=True)


def replaceable_sign_up(request: HttpRequest, handle: str, password: str) -> User | None:
    """The unconfirmed account that holds this handle, if the same person made it or it has been abandoned."""
    earlier = unconfirmed_accounts().filter(handle__iexact=handle).first()
    if earlier is None:
        return None
    awaited = awaited_link(request)
    if (awaited and awaited.user_id == earlier.pk) or earlier.date_joined < timezone.now() - HANDLE_HELD_FOR:
        return earlier
    return (
        earlier if limit_guesses(request, earlier.email, lambda: earlier.check_password(password)) else None
    )


@transaction.atomic
def discard_sign_up(user: User) -> None:
    """If it was confirmed just now it stays, and the database refuses its handle to the new sign-up."""
    User.objects.lock(user.pk)
    User.objects.filter(pk__in=unconfirmed_accounts().filter(pk=user.pk)).delete()
