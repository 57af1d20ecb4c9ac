"""Whose an email address is. Anyone can type any address, which counts for nothing once its owner turns up."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from accounts.closing import sign_out_everywhere
from accounts.models import User

LONGEST = 254


def validate_address(email: str) -> None:
    # Ignoring case, PostgreSQL takes a dotless i for an i, so one address could pass for another.
    if not email.isascii():
        raise ValidationError(_("An email address must be plain ASCII. Write an accented domain as xn--…."))
    if len(email) > LONGEST:
        raise ValidationError(
            _("An email address has at most %(longest)s characters.") % {"longest": LONGEST}
        )


def account_with(email: str) -> User | None:
    """allauth would also match an address that an account has merely asked to change to."""
    return User.objects.alias(lower_email=Lower("email")).filter(lower_email=email.lower()).first()


def is_verified(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, email=user.email.lower(), verified=True).exists())


def release_claims_on(email: str) -> None:
    """Cancel other accounts' unconfirmed changes to this address."""
    EmailAddress.objects.filter(email=email, verified=False).exclude(user__email__iexact=email).delete()


@transaction.atomic
def hand_over_to_verified_owner(user: User) -> None:
    """Whoever registered this address may not own it, so every way in that they could have left is closed."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    restore_to_owner(user)


@transaction.atomic
def restore_to_owner(user: User) -> None:
    """Somebody has shown that the account's address is theirs. Nobody else stays in, or moves it elsewhere."""
    SocialAccount.objects.filter(user=user).delete()
    EmailAddress.objects.filter(user=user).delete()
    EmailAddress.objects.create(user=user, email=user.email.lower(), verified=True, primary=True)
    sign_out_everywhere(user)
