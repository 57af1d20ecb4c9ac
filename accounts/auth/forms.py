from contextlib import suppress
from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.socialaccount import forms as social_forms
from django import forms
from django.contrib.auth import forms as django_forms
from django.core import mail
from django.http import HttpRequest, QueryDict
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import handles, names
from accounts.auth.emails import release_claims_on, restore_to_owner
from accounts.auth.limits import FAILURES_BY_EMAIL
from accounts.auth.mailing import AddressRefused, using_mail_server
from accounts.auth.unconfirmed import discard_sign_up, replaceable_sign_up
from accounts.display_names import accounts_known_as
from accounts.models import User
from community import joining
from community.models import site_settings

PASSWORD_HELP = gettext_lazy("At least 8 characters, and not a common one.")


def present_as_handle(field: forms.Field) -> None:
    field.label = _("Handle")
    field.help_text = (
        _("Other players see this. Use %(shortest)s to %(longest)s letters, digits, hyphens or underscores.")
        % handles.LENGTHS
    )
    field.widget.attrs |= {"autocomplete": "nickname", "autocapitalize": "none", "spellcheck": "false"}


class SiteWording(forms.Form):
    """Puts allauth's fields in the site's words."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)  # it only repeats the label
            field.label = str(field.label or name).capitalize()
            field.help_text = PASSWORD_HELP if name.endswith("password1") else ""
        if "username" in self.fields:
            present_as_handle(self.fields["username"])


class AsksForPassword(forms.Form):
    """For what a stranger at a signed-in browser must not do. Not every account has one to ask for."""

    user: User
    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class OverridesClaims:
    """allauth would count an address as taken as soon as any account asked to change to it."""

    def validate_unique_email(self, email: str) -> Any:
        if User.objects.filter(email__iexact=email).exists():
            return super().validate_unique_email(email)  # type: ignore[misc]
        return email

    def save(self: Any, request: HttpRequest) -> Any:
        release_claims_on(self.cleaned_data["email"])
        return super().save(request)  # type: ignore[misc]


class NeedsInviteOrDomain(forms.Form):
    def clean_email(self) -> Any:
        if not (joining.is_open_to(context.request) or joining.has_our_domain(self.cleaned_data["email"])):
            domains = get_text_list(site_settings().domains, _("or"))
            raise forms.ValidationError(
                _("To join, use an address at %(domains)s, or ask for an invite.") % {"domains": domains}
            )
        return super().clean_email()  # type: ignore[misc]


class SignInForm(SiteWording, allauth_forms.LoginForm):
    pass


class SignUpForm(SiteWording, NeedsInviteOrDomain, OverridesClaims, allauth_forms.SignupForm):
    """Signing up again under the same handle replaces an unconfirmed sign-up, which corrects a mistyped address."""

    replaces: User | None = None

    def clean_username(self) -> str:
        handle: str = self.cleaned_data["username"]
        self.replaces = replaceable_sign_up(context.request, handle, self.data.get("password1", ""))
        return str(get_adapter().clean_username(handle, shallow=self.replaces is not None))

    def validate_unique_email(self, email: str) -> Any:
        if self.replaces and self.replaces.email.lower() == email:
            return email
        return super().validate_unique_email(email)

    def save(self, request: HttpRequest) -> Any:
        # No transaction spans this: on SQLite it would stop every other write while the password is hashed.
        if self.replaces:
            discard_sign_up(self.replaces)
        return super().save(request)


class ChangePasswordForm(SiteWording, allauth_forms.ChangePasswordForm):
    pass


class SetPasswordForm(SiteWording, allauth_forms.SetPasswordForm):
    pass


class NewPasswordForm(SiteWording, allauth_forms.ResetPasswordKeyForm):
    def save(self) -> None:
        super().save()
        restore_to_owner(self.user)
        FAILURES_BY_EMAIL.reset(self.user.email.lower())


class HandedPasswordForm(SiteWording, django_forms.SetPasswordForm):  # type: ignore[type-arg]
    """For a link that an admin handed out. Unlike a mailed one, it proves nothing about the account's address."""

    user: User

    def save(self, commit: bool = True) -> User:
        get_adapter().set_password(self.user, self.cleaned_data["new_password1"])
        FAILURES_BY_EMAIL.reset(self.user.email.lower())
        return self.user


class ChangeEmailForm(SiteWording, AsksForPassword, allauth_forms.AddEmailForm):
    field_order = ["email", "password"]

    def save(self, request: HttpRequest) -> EmailAddress:
        # allauth would drop a current address that is unverified, and leave the account with none.
        EmailAddress.objects.filter(user=self.user).exclude(email__iexact=self.user.email).delete()
        return EmailAddress.objects.add_email(request, self.user, self.cleaned_data["email"], confirm=True)


class ProviderSignUpForm(SiteWording, NeedsInviteOrDomain, OverridesClaims, social_forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].disabled = True  # the address is the one that the provider vouched for


class ResetPasswordForm(SiteWording, allauth_forms.ResetPasswordForm):
    users: list[User]

    def clean_email(self) -> str:
        email: str = super().clean_email()
        # An address that an account is only changing to may be a typo, and so a stranger's.
        self.users = [user for user in self.users if user.email.lower() == email.lower()]
        return email

    def save(self, request: HttpRequest, **options: Any) -> Any:
        if not self.users:
            # With the mail server down, "a link is on its way" would be said only of addresses with no account.
            with using_mail_server(), mail.get_connection():
                pass
        # Only an address that has an account is ever offered to the mail server, so its answer is not passed on.
        with suppress(AddressRefused):
            super().save(request, **options)
        return self.cleaned_data["email"]


class LinkIdentityForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.request, self.user = request, user

    def clean_password(self) -> None:
        credentials = {"email": self.user.email, "password": self.cleaned_data["password"]}
        if not get_adapter().authenticate(self.request, **credentials):
            raise forms.ValidationError(_("That is not this account’s password."))


class HandleForm(forms.Form):
    handle = forms.CharField(max_length=handles.LONGEST)

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"handle": user.handle})
        self.user = user
        present_as_handle(self.fields["handle"])

    def clean_handle(self) -> str:
        handle: str = self.cleaned_data["handle"]
        if handle != self.user.handle:
            handles.validate_handle(handle)
            others = accounts_known_as(handle).exclude(pk=self.user.pk)
            is_new = handle.lower() != self.user.handle.lower()
            if others.exists() or (is_new and handles.is_reserved(handle)):
                raise forms.ValidationError(handles.TAKEN)
        return handle


class DisplayNameForm(forms.Form):
    display_name = forms.CharField(
        label=gettext_lazy("Display name"),
        required=False,
        help_text=gettext_lazy(
            "Other players see this in place of your handle. It can be in any script. Leave it empty to go by "
            "your handle."
        ),
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto", "maxlength": names.LONGEST}),
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"display_name": user.display_name})


class DeleteAccountForm(AsksForPassword):
    handle = forms.CharField(
        label=gettext_lazy("Type your handle to confirm"),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )
    field_order = ["handle", "password"]

    def __init__(self, user: User, data: QueryDict | None) -> None:
        self.user = user
        super().__init__(data)

    def clean_handle(self) -> None:
        if self.cleaned_data["handle"].lower() != self.user.handle.lower():
            raise forms.ValidationError(_("Your handle is %(handle)s.") % {"handle": self.user.handle})
