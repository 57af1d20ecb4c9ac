"""Where allauth asks this site for its decisions."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from accounts import handles
from accounts.auth.emails import hand_over_to_verified_owner, is_verified, validate_address
from accounts.auth.return_paths import is_on_this_site
from accounts.models import User
from foundation.errors import Refusal
from foundation.pooling import lend_back_database_connection

logger = logging.getLogger(__name__)

# The header already shows who is signed in, and a banner would push a room's controls down.
SIGNED_IN = "account/messages/logged_in.txt"
LINK_SENT = "account/messages/email_confirmation_sent.txt"


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That email and password do not match an account.",
        "email_taken": "That email already has an account. Sign in, or reset its password.",
        "too_many_login_attempts": "Too many failed sign-ins. Try again in a few minutes.",
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        handles.validate_handle(username)
        is_used = not shallow and User.objects.filter(handle__iexact=username).exists()
        if is_used or handles.is_reserved(username):
            raise ValidationError(handles.TAKEN, code="username_taken")
        return username

    def clean_email(self, email: str) -> str:
        validate_address(email)
        return email

    def is_safe_url(self, url: str) -> bool:
        return is_on_this_site(url)

    def set_password(self, user: User, password: str) -> None:
        # Hashing is slow, and saving the whole row after it would undo a suspension made meanwhile.
        user.set_password(password)
        user.save(update_fields=["password"])

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template == LINK_SENT and _is_link_unspoken(request):
            return
        if message_template != SIGNED_IN:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_mail(self, template_prefix: str, email: str, variables: dict[str, Any]) -> None:
        """The change that an email tells of is already made, so a dead mail server must not become a 500."""
        lend_back_database_connection()
        try:
            super().send_mail(template_prefix, email, variables)
        except OSError as error:
            logger.error("Could not send %s: %s", template_prefix, error)
            context.request.mail_failed = True
            messages.error(context.request, "The site could not send its email. Try again in a few minutes.")

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        return bool(email_address.email != email_address.user.email.lower())

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    """A Google identity joins an account in one way: Google vouches for that account's own address."""

    def authenticate_by_email(self, sociallogin: SocialLogin) -> tuple[User, str] | None:
        # allauth would also match an address that an account has merely asked to change to.
        email = _verified_email(sociallogin)
        user = User.objects.filter(email__iexact=email).first() if email else None
        return (user, user.email) if user else None

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["process"] = AuthProcess.LOGIN
        if sociallogin.account.pk:
            return
        if not _verified_email(sociallogin):
            raise Refusal(
                "Google has not verified that account’s email address, so it cannot be used here. "
                "Verify it with Google, or sign in with a password.",
                status=403,
            )
        user = sociallogin.user
        if user.pk and not is_verified(user):
            hand_over_to_verified_owner(user)
            messages.warning(
                request,
                "This account’s email had never been verified, so its old password was removed. "
                "You can set a new one under Account.",
            )


def _is_link_unspoken(request: HttpRequest) -> bool:
    """At sign-up the next page says so itself, or is a room that a banner would crowd."""
    return hasattr(request, "mail_failed") or request.path.startswith(reverse("account_login"))


def _verified_email(sociallogin: SocialLogin) -> str:
    email: str = next((each.email for each in sociallogin.email_addresses if each.verified), "")
    try:
        validate_address(email)
    except ValidationError as error:
        raise Refusal(f"That Google account cannot be used here. {error.message}", status=403) from None
    return email.lower()
