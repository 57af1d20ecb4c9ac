"""/account: the handle, the display name, the ways to sign in, and deletion."""

from contextlib import suppress

from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.auth.emails import is_verified
from accounts.auth.forms import DeleteAccountForm, DisplayNameForm, HandleForm
from accounts.auth.renaming import change_display_name, change_handle
from accounts.auth.sign_ins import SignedInRequest
from accounts.chain import current_chain
from accounts.chain.interface import ChainUnavailable
from accounts.closing import delete_account
from accounts.wallets.balances import known_balance, refresh_balance
from accounts.wallets.keypairs import wallet_of
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit

DELETION_ATTEMPTS = RateLimit("attempts", 5, 300)


@never_cache
@login_required
def account(request: SignedInRequest) -> HttpResponse:
    user = request.user
    is_of_name = "display_name" in request.POST
    handle_form = HandleForm(user, request.POST if request.method == "POST" and not is_of_name else None)
    name_form = DisplayNameForm(user, request.POST if is_of_name else None)
    form = name_form if is_of_name else handle_form
    field = "display_name" if is_of_name else "handle"
    if form.is_valid():
        try:
            if is_of_name:
                change_display_name(user, form.cleaned_data[field])
            else:
                change_handle(user, form.cleaned_data[field])
        except Refusal as refusal:
            form.add_error(field, str(refusal))
        else:
            name = user.name if is_of_name else user.handle
            messages.success(request, _("You are now %(name)s.") % {"name": name})
            return redirect("account")
    context = {
        "form": handle_form,
        "name_form": name_form,
        "is_verified": is_verified(user),
        "identities": SocialAccount.objects.filter(user=user).order_by("pk"),
    }
    return render(request, "accounts/account.html", context)


@never_cache
@login_required
def delete(request: SignedInRequest) -> HttpResponse:
    user = request.user
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_bound:
        DELETION_ATTEMPTS.spend(user.pk)
    if form.is_valid():
        delete_account(user)
        logout(request)
        messages.success(request, _("Your account has been deleted."))
        return redirect("home")
    current = None
    with suppress(ChainUnavailable):
        current = refresh_balance(current_chain(), wallet_of(user))
    context = {"form": form, "balance": current or known_balance(user), "is_current": current is not None}
    return render(request, "accounts/delete.html", context)
