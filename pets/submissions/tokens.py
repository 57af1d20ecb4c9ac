"""Personal API tokens. One lets its holder do what its scope says, and nothing else."""

import secrets

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from foundation.errors import Refusal
from pets.format import clean_text, sha256
from pets.format.wording import grouped
from pets.submissions.models import UNNAMED_TOKEN, ApiToken

PREFIX = "cxa_"
COOKIE = "new_token"
MAX_TOKENS = 10
MAX_NAME = 40


def issue(owner: AbstractBaseUser, name: str, scope: str = ApiToken.Scope.PETS) -> str:
    """Return the secret, which cannot be read back later."""
    name = clean_text(name) or UNNAMED_TOKEN
    if len(name) > MAX_NAME:
        raise Refusal(
            _("The token's name has %(count)s characters; the limit is %(limit)s.")
            % {"count": grouped(len(name)), "limit": MAX_NAME}
        )
    if ApiToken.objects.filter(owner=owner.pk).count() >= MAX_TOKENS:
        raise Refusal(
            _("You have %(limit)s tokens, which is the limit. Revoke one first.") % {"limit": MAX_TOKENS}
        )
    secret = PREFIX + secrets.token_urlsafe(32)
    ApiToken.objects.create(
        owner_id=owner.pk, scope=scope, name=name, sha256=sha256(secret.encode()), ending=secret[-4:]
    )
    return secret


def revoke(owner: AbstractBaseUser, token_id: int) -> None:
    ApiToken.objects.filter(owner=owner.pk, pk=token_id).delete()


def owner_of(secret: str, scope: str = ApiToken.Scope.PETS) -> AbstractBaseUser | None:
    matching = ApiToken.objects.filter(sha256=sha256(secret.encode()), scope=scope, owner__is_active=True)
    token = matching.select_related("owner").first()
    if token is None:
        return None
    ApiToken.objects.filter(pk=token.pk).update(last_used_at=timezone.now())
    return token.owner


def is_valid(secret: str) -> bool:
    """For any scope."""
    return ApiToken.objects.filter(sha256=sha256(secret.encode()), owner__is_active=True).exists()


def redirect_with(request: HttpRequest, secret: str) -> HttpResponse:
    """Back to the same page. A new secret crosses the redirect in a cookie, so that the database never holds it."""
    response = redirect(request.path)
    response.set_signed_cookie(
        COOKIE,
        secret,
        str(request.user.pk),
        max_age=60,
        path=request.path,
        httponly=True,
        secure=request.is_secure(),
    )
    return response


def just_made(request: HttpRequest) -> str:
    return request.get_signed_cookie(COOKIE, "", str(request.user.pk), max_age=60) or ""


def forget(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.delete_cookie(COOKIE, path=request.path)
    return response
