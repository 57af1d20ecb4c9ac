"""Personal API tokens. One lets its holder publish, replace and withdraw the owner's pets, and nothing else."""

import secrets

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils import timezone

from foundation.errors import Refusal
from pets.format import clean_text, sha256
from pets.submissions.models import ApiToken

PREFIX = "cxa_"
MAX_TOKENS = 10
MAX_NAME = 40


def issue(owner: AbstractBaseUser, name: str) -> str:
    """Return the secret, which cannot be read back later."""
    name = clean_text(name) or "Unnamed"
    if len(name) > MAX_NAME:
        raise Refusal(f"The token's name has {len(name):,} characters; the limit is {MAX_NAME}.")
    if ApiToken.objects.filter(owner=owner.pk).count() >= MAX_TOKENS:
        raise Refusal(f"You have {MAX_TOKENS} tokens, which is the limit. Revoke one first.")
    secret = PREFIX + secrets.token_urlsafe(32)
    ApiToken.objects.create(owner_id=owner.pk, name=name, sha256=sha256(secret.encode()), ending=secret[-4:])
    return secret


def revoke(owner: AbstractBaseUser, token_id: int) -> None:
    ApiToken.objects.filter(owner=owner.pk, pk=token_id).delete()


def owner_of(secret: str) -> AbstractBaseUser | None:
    matching = ApiToken.objects.filter(sha256=sha256(secret.encode()), owner__is_active=True)
    token = matching.select_related("owner").first()
    if token is None:
        return None
    ApiToken.objects.filter(pk=token.pk).update(last_used_at=timezone.now())
    return token.owner
