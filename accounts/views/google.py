"""Proving that an account is yours before Google is linked to it, and unlinking Google."""

from functools import partial

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.auth import google
from accounts.auth.adapters import PASSWORD_REMOVED
from accounts.auth.emails import hand_over_to_verified_owner, is_verified
from accounts.auth.forms import LinkGoogleForm
from accounts.auth.mailing import send_link
from accounts.auth.sign_ins import SignedInRequest
from accounts.models import User
from foundation.ratelimit import TooFast

TEMPLATE = "socialaccount/link.html"


@never_cache
@sensitive_post_parameters("password")
def link(request: HttpRequest) -> HttpResponse:
    if not (found := google.pending_link(request)):
        if request.user.is_authenticated and SocialAccount.objects.filter(user=request.user).exists():
            messages.success(request, "Google is linked to your account.")
            return redirect("account")
        return render(request, TEMPLATE)
    pending, user = found
    if "send_link" in request.POST:
        _mail_link(request, pending, user)
        return redirect("google_link")
    if constant_time_compare(request.GET.get("key", ""), pending.secret):
        return _link_by_mail(request, pending, user)
    form, status = LinkGoogleForm(request, user, request.POST if request.method == "POST" else None), 200
    try:
        if form.is_valid():
            return _link_and_sign_in(request, pending, user)
    except TooFast as refusal:
        form.add_error(None, str(refusal))
        status = refusal.status
    context = {"email": pending.email, "form": form, "is_stale_link": "key" in request.GET}
    return render(request, TEMPLATE, context, status=status)


@login_required
@require_POST
def unlink(request: SignedInRequest) -> HttpResponse:
    user, chosen = request.user, request.POST.get("identity")
    identities = [each for each in SocialAccount.objects.filter(user=user) if str(each.pk) == chosen]
    if not user.has_usable_password():
        messages.error(request, "Set a password first, or you would have no way to sign in.")
    elif identities:
        google.unlink(request, user, identities)
        messages.success(request, "Google has been unlinked, and your other devices have been signed out.")
    return redirect("account")


def _mail_link(request: HttpRequest, pending: google.PendingLink, user: User) -> None:
    variables = {"user": user, "key": pending.secret, "minutes": google.SECONDS_TO_LINK // 60}
    send = partial(get_adapter().send_mail, "socialaccount/email/link", user.email, variables)
    if send_link(request, user.email, send):
        messages.success(request, f"We sent a link to {pending.email}. Open it in this browser.")


def _link_by_mail(request: HttpRequest, pending: google.PendingLink, user: User) -> HttpResponse:
    if request.method != "POST":
        return render(request, TEMPLATE, {"email": pending.email})
    if not is_verified(user):
        hand_over_to_verified_owner(user)
        messages.warning(request, PASSWORD_REMOVED)
    return _link_and_sign_in(request, pending, user)


def _link_and_sign_in(request: HttpRequest, pending: google.PendingLink, user: User) -> HttpResponse:
    google.link(request, pending, user)
    response: HttpResponse = perform_login(request, user, redirect_url=pending.next_path or None)
    return response
