"""allauth's views, where this site needs them to do more."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.socialaccount import views as social
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView, redirect_to_login
from django.db import IntegrityError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from accounts.auth import forms, limits, providers
from accounts.auth.mailing import delivery_of
from accounts.auth.unconfirmed import AwaitedLink, awaited_link
from accounts.models import User
from foundation.errors import Refusal
from foundation.ratelimit import client_network

View = Callable[..., HttpResponse]
SET_A_PASSWORD = gettext_lazy(
    "Set a password first. After a change of address, nothing else will sign you in."
)
JUST_TAKEN = gettext_lazy("That handle or email was registered a moment ago. If that was you, sign in.")


class LosesRacesPolitely:
    """Two sign-ups can both find a handle or an email free. The database then refuses the second."""

    def form_valid(self: Any, form: Form) -> Any:
        try:
            return super().form_valid(form)  # type: ignore[misc]
        except IntegrityError:
            form.add_error(None, JUST_TAKEN)
            return self.form_invalid(form)


class PublicForm:
    """A form that anyone may send. It is limited, and shows a refusal above what was typed."""

    def get_form(self: Any, form_class: type[Form] | None = None) -> Any:
        self.form = super().get_form(form_class)  # type: ignore[misc]
        return self.form

    def post(self: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        limits.FORMS.spend(f"{type(self).__name__} {client_network(request)}")
        try:
            return super().post(request, *args, **kwargs)  # type: ignore[misc]
        except Refusal as refusal:
            self.form.add_error(None, str(refusal))
            return self.render_to_response(self.get_context_data(form=self.form), status=refusal.status)


class CountsNewAccounts:
    def form_valid(self: Any, form: Form) -> Any:
        limits.SIGN_UPS.spend(client_network(self.request))
        return super().form_valid(form)  # type: ignore[misc]


class SignInView(PublicForm, allauth.LoginView):
    form_class = forms.SignInForm


class SignUpView(PublicForm, CountsNewAccounts, LosesRacesPolitely, allauth.SignupView):
    form_class = forms.SignUpForm

    def get_initial(self) -> Any:
        if "correct" in self.request.GET and (awaited := awaited_link(self.request)):
            return {"username": awaited.handle, "email": awaited.email}
        return super().get_initial()


class ResetPasswordView(PublicForm, allauth.PasswordResetView):
    form_class = forms.ResetPasswordForm

    def form_valid(self, form: Form) -> Any:
        limits.RESETS.spend(client_network(self.request))
        return super().form_valid(form)


class NewPasswordView(PublicForm, allauth.PasswordResetFromKeyView):
    form_class = forms.NewPasswordForm


class HandedPasswordView(PublicForm, PasswordResetConfirmView):
    form_class = forms.HandedPasswordForm
    template_name = "accounts/handed_password.html"
    post_reset_login = True
    success_url = reverse_lazy("account")

    @classmethod
    def path_for(cls, user: User) -> str:
        """It works once, for three days."""
        who = urlsafe_base64_encode(str(user.pk).encode())
        return reverse("handed_password", args=[who, cls.token_generator.make_token(user)])


@csrf_exempt
def sign_out(request: HttpRequest) -> HttpResponse:
    """A tab from before the latest sign-in has a stale CSRF token. Its Origin still shows that the page is ours."""
    is_from_our_page = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    view: View = allauth.logout if is_from_our_page else csrf_protect(allauth.logout)
    return view(request)


class ProviderSignUpView(PublicForm, CountsNewAccounts, LosesRacesPolitely, social.SignupView):
    form_class = forms.ProviderSignUpForm

    def get_authenticated_redirect_url(self) -> str:
        return reverse("account")


class ChangeEmailView(allauth.EmailView):
    form_class = forms.ChangeEmailForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.user.is_authenticated and not request.user.has_usable_password():
            messages.info(request, SET_A_PASSWORD)
            return redirect(f"{reverse('account_set_password')}?next={request.path}")
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # allauth lets an account with no verified address switch to any other, without its link.
        if "action_primary" in request.POST:
            raise Refusal(
                _("A new address takes over when you open the link that was sent to it."), status=403
            )
        return super().post(request, *args, **kwargs)


class VerifyEmailView(allauth.ConfirmEmailView):
    def post(self, *args: Any, **kwargs: Any) -> Any:
        try:
            address = self.get_object().email_address
        except Http404:
            return self.get(*args, **kwargs)
        if address.email != address.user.email.lower():
            # A mistyped new address sends this link to a stranger, who must not gain the account by it.
            if self.request.user != address.user:
                messages.info(
                    self.request, _("To finish the change, sign in with the account’s old address.")
                )
                return redirect_to_login(self.request.path)
            if not address.user.has_usable_password():
                messages.info(self.request, SET_A_PASSWORD)
                return redirect(f"{reverse('account_set_password')}?next={self.request.path}")
            if User.objects.filter(email__iexact=address.email).exists():
                raise Refusal(_("Another account already uses that email address."), status=409)
        return super().post(*args, **kwargs)


def needs_provider(needed: str, view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **named: str) -> HttpResponse:
        if needed not in providers.offered(request):
            raise Http404
        return view(request, **named)

    return guarded


@never_cache
def check_email(request: HttpRequest) -> HttpResponse:
    awaited = awaited_link(request)
    if request.method != "POST":
        return render(request, "account/verification_sent.html", {"awaited": awaited})
    if awaited is None:
        messages.info(request, _("Sign in to get a new link."))
        return redirect("account_login")
    _send_again(request, awaited)
    if delivery_of(request).is_sent:
        replace(awaited, is_sent=True).remember(request)
        messages.success(request, _("We sent another email to %(email)s.") % {"email": awaited.email})
    return redirect("account_email_verification_sent")


def _send_again(request: HttpRequest, awaited: AwaitedLink) -> None:
    unconfirmed = EmailAddress.objects.filter(user_id=awaited.user_id, email=awaited.email, verified=False)
    if address := unconfirmed.first():
        address.send_confirmation(request, signup=True)
    elif awaited.user_id is None:
        get_adapter().send_account_already_exists_mail(awaited.email)
    else:
        messages.info(request, _("That link is no longer needed. Sign in."))
