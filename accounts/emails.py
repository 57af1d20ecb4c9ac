"""Anyone can type any address. These undo that when its real owner turns up."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db import transaction

from accounts.closing import sign_out_everywhere
from accounts.models import User


def release_claims_on(email: str) -> None:
    """Cancel other accounts' unconfirmed changes to this address."""
    EmailAddress.objects.filter(email=email, verified=False).exclude(user__email__iexact=email).delete()


@transaction.atomic
def hand_over_to_verified_owner(user: User) -> None:
    """Whoever registered this address may not own it, so every way in that they could have left is closed."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    SocialAccount.objects.filter(user=user).delete()
    EmailAddress.objects.filter(user=user).delete()
    EmailAddress.objects.create(user=user, email=user.email.lower(), verified=True, primary=True)
    sign_out_everywhere(user)
