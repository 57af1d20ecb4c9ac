from allauth.account import views as allauth
from django.urls import path, re_path

from accounts.forms import SignInForm, SignUpForm

# allauth finds these by name, so they cannot have a namespace.
urlpatterns = [
    path("auth", allauth.LoginView.as_view(form_class=SignInForm), name="account_login"),
    path("auth/signup", allauth.SignupView.as_view(form_class=SignUpForm), name="account_signup"),
    path("auth/signout", allauth.logout, name="account_logout"),
    path("auth/suspended", allauth.account_inactive, name="account_inactive"),
    path("auth/verify", allauth.email_verification_sent, name="account_email_verification_sent"),
    re_path(r"^auth/verify/(?P<key>[-:\w]+)$", allauth.confirm_email, name="account_confirm_email"),
    path("auth/reset", allauth.password_reset, name="account_reset_password"),
    path("auth/reset/sent", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "auth/reset/done", allauth.password_reset_from_key_done, name="account_reset_password_from_key_done"
    ),
    re_path(
        r"^auth/reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("account/email", allauth.email, name="account_email"),
    path("account/password", allauth.password_change, name="account_change_password"),
    path("account/password/set", allauth.password_set, name="account_set_password"),
]
