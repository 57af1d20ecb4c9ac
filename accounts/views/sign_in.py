"""allauth's views, where this site needs them to do more."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import views as allauth
from allauth.socialaccount import views as social
from allauth.socialaccount.adapter import get_adapter
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from accounts.auth.forms import ChangeEmailForm, GoogleSignUpForm, SignUpForm
from accounts.models import User
from foundation.errors import Refusal

View = Callable[[HttpRequest], HttpResponse]
JUST_TAKEN = "That handle or email was registered a moment ago. If that was you, sign in."


class LosesRacesPolitely:
    """Two sign-ups can both find a handle or an email free. The database then refuses the second."""

    def form_valid(self: Any, form: Form) -> Any:
        try:
            return super().form_valid(form)  # type: ignore[misc]
        except IntegrityError:
            form.add_error(None, JUST_TAKEN)
            return self.form_invalid(form)


class SignUpView(LosesRacesPolitely, allauth.SignupView):
    form_class = SignUpForm


class GoogleSignUpView(LosesRacesPolitely, social.SignupView):
    form_class = GoogleSignUpForm

    def get_authenticated_redirect_url(self) -> str:
        return reverse("account")


class ChangeEmailView(allauth.EmailView):
    form_class = ChangeEmailForm

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # allauth lets an account with no verified address switch to any other, without its link.
        if "action_primary" in request.POST:
            raise Refusal("A new address takes over when you open the link that was sent to it.", status=403)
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
                return redirect_to_login(self.request.path)
            if User.objects.filter(email__iexact=address.email).exists():
                raise Refusal("Another account already uses that email address.", status=409)
        return super().post(*args, **kwargs)


def has_google(request: HttpRequest) -> bool:
    return bool(get_adapter().list_apps(request, provider="google"))


def needs_google(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not has_google(request):
            raise Http404
        return view(request)

    return guarded
