"""Suspending, reinstating and deleting accounts."""

from functools import partial

from django.db import transaction
from django.db.models import F

from accounts.models import User, Wallet
from accounts.signals import account_closed, account_leaving


@transaction.atomic
def suspend(user: User) -> None:
    user.is_active = False
    user.save(update_fields=["is_active"])
    _see_off(user)


def sign_out_everywhere(user: User) -> None:
    """End the account's sessions and sockets for good: reinstating it does not bring them back."""
    User.objects.filter(pk=user.pk).update(session_epoch=F("session_epoch") + 1)
    user.refresh_from_db(fields=["session_epoch"])
    transaction.on_commit(partial(account_closed.send_robust, sender=User, user_id=user.pk))


def reinstate(user: User) -> None:
    user.is_active = True
    user.save(update_fields=["is_active"])


def delete_account(user: User) -> None:
    """The wallet's key is destroyed. Its address stays, so that the payments made from it still add up."""
    # From here on it can enter nothing more.
    User.objects.filter(pk=user.pk).update(is_active=False)
    # First, and outside the lock: the referee locks a room and then its winner, so we may not do the reverse.
    _see_off(user)
    with transaction.atomic():
        User.objects.lock(user.pk)
        Wallet.objects.filter(owner=user).update(owner=None, sealed_secret="")
        user.delete()


def _see_off(user: User) -> None:
    transaction.on_commit(partial(account_leaving.send_robust, sender=User, user_id=user.pk))
    sign_out_everywhere(user)
