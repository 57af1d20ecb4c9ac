"""/auth/verify: the wait for a sign-up's link, on a site that requires it."""

from dataclasses import replace

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.auth.mailing import delivery_of
from accounts.auth.unconfirmed import AwaitedLink, awaited_link


@never_cache
def check_email(request: HttpRequest) -> HttpResponse:
    awaited = awaited_link(request)
    if request.method != "POST":
        return render(request, "account/verification_sent.html", {"awaited": awaited})
    if awaited is None:
        messages.info(request, "Sign in to get a new link.")
        return redirect("account_login")
    _send_again(request, awaited)
    if delivery_of(request).is_sent:
        replace(awaited, is_sent=True).remember(request)
        messages.success(request, f"We sent another email to {awaited.email}.")
    return redirect("account_email_verification_sent")


def _send_again(request: HttpRequest, awaited: AwaitedLink) -> None:
    unconfirmed = EmailAddress.objects.filter(user_id=awaited.user_id, email=awaited.email, verified=False)
    if address := unconfirmed.first():
        address.send_confirmation(request, signup=True)
    elif awaited.user_id is None:
        get_adapter().send_account_already_exists_mail(awaited.email)
    else:
        messages.info(request, "That link is no longer needed. Sign in.")
