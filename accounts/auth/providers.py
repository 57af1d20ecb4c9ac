"""The other sites that can sign somebody in, and what each is believed about an email address."""

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.auth.emails import account_with, validate_address
from accounts.models import User
from community import joining
from foundation.errors import Refusal

NAMES = {"google": "Google", "github": "GitHub"}
# GitHub lists this address as verified, but no mail reaches it.
NO_MAILBOX = "@users.noreply.github.com"


def offered(request: HttpRequest) -> dict[str, str]:
    """The names of those that the site has credentials for, by their ids."""
    return {each: name for each, name in NAMES.items() if get_adapter().list_apps(request, provider=each)}


def linked_to(user: User) -> str:
    """Their names, for a sentence. Empty if the account has none."""
    linked = set(SocialAccount.objects.filter(user=user).values_list("provider", flat=True))
    names = [name for each, name in NAMES.items() if each in linked]
    return _("Google and GitHub") if len(names) > 1 else "".join(names)


def is_authoritative(identity: SocialAccount) -> bool:
    """Whether the provider runs the mailbox, which GitHub never does.

    Any other address it verified once, and that may have a new owner since.
    """
    claims = identity.extra_data
    is_at_google = str(claims.get("email", "")).lower().endswith("@gmail.com") or bool(claims.get("hd"))
    return identity.provider == "google" and is_at_google


def verified_email(sociallogin: SocialLogin) -> str:
    """The one address that the site goes by, or nothing.

    GitHub may have verified several. One with an account comes first, then one at a domain of the site's members,
    and then the primary one. The address on its public profile counts only if it is among them.
    """
    verified: list[str] = [each.email.lower() for each in sociallogin.email_addresses if each.verified]
    email = max((each for each in verified if not each.endswith(NO_MAILBOX)), key=_preference, default="")
    try:
        validate_address(email)
    except ValidationError as error:
        raise Refusal(
            _("That %(provider)s account cannot be used here. %(reason)s")
            % {"provider": sociallogin.provider.name, "reason": error.message},
            status=403,
        ) from None
    return email


def _preference(email: str) -> tuple[bool, bool, bool]:
    return email.isascii(), account_with(email) is not None, joining.has_our_domain(email)
