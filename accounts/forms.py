from typing import Any

from allauth.account import forms as allauth_forms
from django import forms

from accounts import handles

PASSWORD_HELP = "At least 8 characters, and not a common one."


def present_as_handle(field: forms.Field) -> None:
    field.label = "Handle"
    field.help_text = f"Other players see this. Use {handles.RULE}."
    field.widget.attrs |= {"autocomplete": "nickname", "autocapitalize": "none", "spellcheck": "false"}


def drop_placeholders(form: forms.BaseForm) -> None:
    """allauth's placeholders only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)


class SignInForm(allauth_forms.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        drop_placeholders(self)
        self.fields["password"].help_text = ""


class SignUpForm(allauth_forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        drop_placeholders(self)
        present_as_handle(self.fields["username"])
        self.fields["password1"].help_text = PASSWORD_HELP
