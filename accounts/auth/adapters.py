"""Where allauth asks this site for its decisions."""

from contextlib import suppress
from functools import partial
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.app_settings import EmailVerificationMethod
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.stages import LoginStage
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import handles
from accounts.auth import identities, providers
from accounts.auth.emails import account_with, hand_over_to_verified_owner, is_verified, validate_address
from accounts.auth.limits import limit_guesses
from accounts.auth.mailing import MailDown, delivery_of, send_link, using_mail_server
from accounts.auth.middleware import destination_of
from accounts.auth.return_paths import is_on_this_site
from accounts.auth.unconfirmed import AwaitedLink
from accounts.display_names import accounts_known_as
from accounts.models import User
from community import joining, mail
from community.models import site_settings
from foundation.errors import Refusal

# The header already shows who is signed in, and a banner would push a room's controls down.
SIGNED_IN = "account/messages/logged_in.txt"
LINK_SENT = "account/messages/email_confirmation_sent.txt"
WELCOME = gettext_lazy(
    "Welcome, %(name)s! Your five starter pets and your wallet are in the menu under your name."
)
WELCOME_WITHOUT_A_SHOP = gettext_lazy(
    "Welcome, %(name)s! Your five starter pets are in the menu under your name."
)
PASSWORD_REMOVED = gettext_lazy(
    "This account’s email had never been verified, so its old password was removed. "
    "You can set a new one under Account."
)


class DomainStage(LoginStage):
    """Somebody whose address is their only claim to be a member must confirm it, even on an embedded site."""

    key = "domain"

    def handle(self) -> tuple[None, bool]:
        if self.login.user and self.login.user.joined_by_domain:
            self.login.email_verification = EmailVerificationMethod.MANDATORY
        return None, True


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": gettext_lazy("That email and password do not match an account."),
        "email_taken": gettext_lazy("That email already has an account. Sign in, or reset its password."),
        "duplicate_email": gettext_lazy("This account already has that address, or is changing to it."),
        "enter_current_password": gettext_lazy("That is not your password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return joining.may_try(request)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        invite = joining.invite_of(request)
        user.joined_by_domain = site_settings().members_only and invite is None
        user.language = translation.get_language() or settings.LANGUAGE_CODE
        super().save_user(request, user, form, commit)
        if invite:
            invite.joined.add(user)
        return user

    def get_login_stages(self) -> list[str]:
        return [f"{__name__}.DomainStage", *super().get_login_stages()]

    def clean_username(self, username: str, shallow: bool = False) -> str:
        handles.validate_handle(username)
        is_used = not shallow and accounts_known_as(username).exists()
        if is_used or handles.is_reserved(username):
            raise ValidationError(handles.TAKEN, code="username_taken")
        return username

    def clean_email(self, email: str) -> str:
        validate_address(email)
        return email

    def is_safe_url(self, url: str) -> bool:
        return is_on_this_site(url)

    def get_login_redirect_url(self, request: HttpRequest) -> str:
        return destination_of(request) or str(super().get_login_redirect_url(request))

    get_signup_redirect_url = get_login_redirect_url

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """A suspended account is returned too, so that allauth can tell its owner."""
        email = credentials["email"]
        return limit_guesses(request, email, partial(_account_opened_by, email, credentials["password"]))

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

    def format_email_subject(self, subject: str) -> str:
        return mail.full_subject(subject)

    def get_from_email(self) -> str:
        return mail.sender()

    def send_mail(self, template_prefix: str, email: str, variables: dict[str, Any]) -> None:
        """Raises MailDown. Each caller decides what that means for its page."""
        site_url = context.request.build_absolute_uri("/").removesuffix("/")
        recipient = account_with(email) or variables.get("user")
        language = recipient.language if recipient else translation.get_language()
        with using_mail_server(), translation.override(language):
            super().send_mail(
                template_prefix, email, variables | {"site_url": site_url, "community": site_settings()}
            )

    def send_notification_mail(
        self,
        template_prefix: str,
        user: User,
        context: dict[str, Any] | None = None,
        email: str | None = None,
    ) -> None:
        # The change that it tells of has been made, and nobody is waiting for it.
        with suppress(MailDown):
            super().send_notification_mail(template_prefix, user, {"user": user, **(context or {})}, email)

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC, signup: bool
    ) -> None:
        address = emailconfirmation.email_address
        if account_with(address.email) in (None, address.user):
            send = partial(super().send_confirmation_mail, request, emailconfirmation, signup)
        else:
            # The link could never work. Only the address's owner learns that, and not who asked.
            send = partial(self.send_mail, "account/email/address_in_use", address.email, {})
        send_link(request, address.email, send)

    def send_account_already_exists_mail(self, email: str) -> None:
        send_link(context.request, email, partial(super().send_account_already_exists_mail, email))

    def respond_email_verification_sent(self, request: HttpRequest, user: User | None) -> Any:
        delivery = delivery_of(request)
        AwaitedLink(
            email=user.email if user else delivery.email,
            handle=user.handle if user else request.POST.get("username", "").strip(),
            user_id=user.pk if user else None,
            next_path=request.POST.get("next", ""),
            is_sent=delivery.is_sent,
        ).remember(request)
        return super().respond_email_verification_sent(request, user)

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        user = email_address.user
        if email_address.email == user.email.lower():
            # allauth would take this for a change of address, and cancel the one that is under way.
            if not email_address.set_verified():
                return False
            email_address.set_as_primary(conditional=True)
            messages.success(request, _("You have confirmed %(email)s.") % {"email": email_address.email})
            return True
        if not super().confirm_email(request, email_address):
            return False
        if linked := list(SocialAccount.objects.filter(user=user)):
            identities.unlink(request, user, linked)
        for provider in sorted({each.provider for each in linked}):
            messages.warning(
                request,
                _("%(provider)s has been unlinked, because it had your old address.")
                % {"provider": providers.NAMES[provider]},
            )
        return True

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        return bool(email_address.email != email_address.user.email.lower())

    def login(self, request: HttpRequest, user: User) -> None:
        is_first = user.last_login is None
        super().login(request, user)
        if is_first:
            welcome = WELCOME if site_settings().has_shop else WELCOME_WITHOUT_A_SHOP
            messages.success(request, welcome % {"name": user.name})

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    """An identity at Google or GitHub can join only the account that has its address."""

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]) -> Any:
        identity = sociallogin.account
        if identity.provider == "github":  # The rest is a public profile, whose `email` proves nothing.
            identity.extra_data = {"login": identity.extra_data["login"]}
        return super().populate_user(request, sociallogin, data)

    def authenticate_by_email(self, sociallogin: SocialLogin) -> tuple[User, str] | None:
        email = providers.verified_email(sociallogin)
        user = account_with(email) if email else None
        return (user, user.email) if user else None

    def on_authentication_error(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        if request.user.is_authenticated:  # Back has led them through the provider's answer a second time.
            raise ImmediateHttpResponse(redirect(settings.LOGIN_REDIRECT_URL))

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["process"] = AuthProcess.LOGIN
        if sociallogin.account.pk:
            return
        user, identity = sociallogin.user, sociallogin.account
        if not (email := providers.verified_email(sociallogin)):
            raise Refusal(
                _(
                    "%(provider)s has not verified that account’s email address, so it cannot be used here. "
                    "Verify it with %(provider)s, or sign in with a password."
                )
                % {"provider": sociallogin.provider.name},
                status=403,
            )
        is_authoritative = providers.is_authoritative(identity)
        if not user.pk:
            # allauth would give the account every address that the provider named.
            user.email = email
            sociallogin.email_addresses = [EmailAddress(email=email, verified=is_authoritative, primary=True)]
        elif not user.is_active:
            raise ImmediateHttpResponse(redirect("account_inactive"))
        elif user.google_unlinked or not is_authoritative:
            next_path = sociallogin.get_redirect_url(request) or ""
            identities.PendingLink(
                identity.provider, email, identity.uid, identity.extra_data, next_path
            ).remember(request)
            raise ImmediateHttpResponse(redirect(f"{identity.provider}_link"))
        elif not is_verified(user):
            hand_over_to_verified_owner(user)
            messages.warning(request, PASSWORD_REMOVED)


def _account_opened_by(email: str, password: str) -> User | None:
    user = account_with(email)
    if user is None:
        # This takes as long as a check would, so the time does not tell who has an account.
        make_password(password)
        return None
    return user if user.check_password(password) else None


def _is_link_unspoken(request: HttpRequest) -> bool:
    """At sign-up the next page says so itself, or is a room that a banner would crowd."""
    return not delivery_of(request).is_sent or request.path.startswith(reverse("account_login"))
