from functools import partial
from types import ModuleType

from allauth.account import views as allauth
from allauth.socialaccount import views as social
from allauth.socialaccount.providers.github import views as github
from allauth.socialaccount.providers.google import views as google
from django.urls import URLPattern, path, re_path

from accounts.auth import forms
from accounts.views import account, collection, identities
from accounts.views.sign_in import (
    ChangeEmailView,
    HandedPasswordView,
    NewPasswordView,
    ProviderSignUpView,
    ResetPasswordView,
    SignInView,
    SignUpView,
    VerifyEmailView,
    check_email,
    needs_provider,
    sign_out,
)


def provider_routes(provider: str, views: ModuleType) -> list[URLPattern]:
    offered = partial(needs_provider, provider)
    return [
        path(f"auth/{provider}", offered(views.oauth2_login), name=f"{provider}_login"),
        path(f"auth/{provider}/callback", offered(views.oauth2_callback), name=f"{provider}_callback"),
        path(
            f"auth/{provider}/link", offered(identities.link), {"provider": provider}, name=f"{provider}_link"
        ),
        path(
            f"account/{provider}/unlink", identities.unlink, {"provider": provider}, name=f"{provider}_unlink"
        ),
    ]


def routes_of_any_provider(start: str) -> list[URLPattern]:
    return [
        path(f"{start}/signup", ProviderSignUpView.as_view(), name="socialaccount_signup"),
        path(f"{start}/cancelled", social.login_cancelled, name="socialaccount_login_cancelled"),
        path(f"{start}/failed", social.login_error, name="socialaccount_login_error"),
    ]


# allauth finds its routes by name, so these cannot have a namespace.
urlpatterns = [
    path("auth", SignInView.as_view(), name="account_login"),
    path("auth/signup", SignUpView.as_view(), name="account_signup"),
    path("auth/signout", sign_out, name="account_logout"),
    path("auth/suspended", allauth.account_inactive, name="account_inactive"),
    path("auth/verify", check_email, name="account_email_verification_sent"),
    re_path(r"^auth/verify/(?P<key>[-:\w]+)$", VerifyEmailView.as_view(), name="account_confirm_email"),
    path("auth/reset", ResetPasswordView.as_view(), name="account_reset_password"),
    path("auth/reset/sent", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "auth/reset/done", allauth.password_reset_from_key_done, name="account_reset_password_from_key_done"
    ),
    re_path(
        r"^auth/reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)$",
        NewPasswordView.as_view(),
        name="account_reset_password_from_key",
    ),
    path("auth/password/<slug:uidb64>/<slug:token>", HandedPasswordView.as_view(), name="handed_password"),
    *provider_routes("google", google),
    *provider_routes("github", github),
    # allauth has one name for each of these, and links to the last address that has it.
    *routes_of_any_provider("auth/google"),
    *routes_of_any_provider("auth/provider"),
    path("account", account.account, name="account"),
    path("account/email", ChangeEmailView.as_view(), name="account_email"),
    path(
        "account/password",
        allauth.PasswordChangeView.as_view(form_class=forms.ChangePasswordForm),
        name="account_change_password",
    ),
    path(
        "account/password/set",
        allauth.PasswordSetView.as_view(form_class=forms.SetPasswordForm),
        name="account_set_password",
    ),
    path("account/delete", account.delete, name="account_delete"),
    path("collection", collection.collection, name="collection"),
    path("collection/fighter", collection.choose, name="choose_fighter"),
    path("collection/claim", collection.claim, name="claim_pets"),
]
