"""Proving that an account is yours before Google or GitHub is linked to it, and unlinking them."""

from functools import partial
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.auth import identities, providers
from accounts.auth.adapters import PASSWORD_REMOVED
from accounts.auth.emails import hand_over_to_verified_owner, is_verified
from accounts.auth.forms import LinkIdentityForm
from accounts.auth.mailing import send_link
from accounts.auth.sign_ins import SignedInRequest
from accounts.models import User
from foundation.ratelimit import TooFast

TEMPLATE = "socialaccount/link.html"


@never_cache
@sensitive_post_parameters("password")
def link(request: HttpRequest, provider: str) -> HttpResponse:
    if not (found := identities.pending_link(request, provider)):
        if request.user.is_authenticated and _identities_of(request.user, provider).exists():
            messages.success(request, _("%(provider)s is linked to your account.") % _named(provider))
            return redirect("account")
        return render(request, TEMPLATE, _named(provider))
    pending, user = found
    if "send_link" in request.POST:
        _mail_link(request, pending, user)
        return redirect(request.path)
    if constant_time_compare(request.GET.get("key", ""), pending.secret):
        return _link_by_mail(request, pending, user)
    form, status = LinkIdentityForm(request, user, request.POST if request.method == "POST" else None), 200
    try:
        if form.is_valid():
            return _link_and_sign_in(request, pending, user)
    except TooFast as refusal:
        form.add_error(None, str(refusal))
        status = refusal.status
    context = {"email": pending.email, "form": form, "is_stale_link": "key" in request.GET}
    return render(request, TEMPLATE, context | _named(provider), status=status)


@login_required
@require_POST
def unlink(request: SignedInRequest, provider: str) -> HttpResponse:
    user, posted = request.user, request.POST.get("identity")
    chosen = [each for each in _identities_of(user, provider) if str(each.pk) == posted]
    if not user.has_usable_password():
        messages.error(request, _("Set a password first, or you would have no way to sign in."))
    elif chosen:
        identities.unlink(request, user, chosen)
        messages.success(
            request,
            _("%(provider)s has been unlinked, and your other devices have been signed out.")
            % _named(provider),
        )
    return redirect("account")


def _identities_of(user: User, provider: str) -> Any:
    return SocialAccount.objects.filter(user=user, provider=provider)


def _named(provider: str) -> dict[str, str]:
    return {"provider": providers.NAMES[provider]}


def _mail_link(request: HttpRequest, pending: identities.PendingLink, user: User) -> None:
    variables = {
        "user": user,
        "path": f"{request.path}?key={pending.secret}",
        "minutes": identities.SECONDS_TO_LINK // 60,
        **_named(pending.provider),
    }
    send = partial(get_adapter().send_mail, "socialaccount/email/link", user.email, variables)
    if send_link(request, user.email, send):
        messages.success(
            request, _("We sent a link to %(email)s. Open it in this browser.") % {"email": pending.email}
        )


def _link_by_mail(request: HttpRequest, pending: identities.PendingLink, user: User) -> HttpResponse:
    if request.method != "POST":
        return render(request, TEMPLATE, {"email": pending.email} | _named(pending.provider))
    if not is_verified(user):
        hand_over_to_verified_owner(user)
        messages.warning(request, PASSWORD_REMOVED)
    return _link_and_sign_in(request, pending, user)


def _link_and_sign_in(request: HttpRequest, pending: identities.PendingLink, user: User) -> HttpResponse:
    identities.link(request, pending, user)
    response: HttpResponse = perform_login(request, user, redirect_url=pending.next_path or None)
    return response
