"""Where allauth asks this site for its decisions."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts.handles import is_reserved, validate_handle
from accounts.models import User

# The header already shows who is signed in, and a banner would push a room's controls down.
UNSPOKEN = {"account/messages/logged_in.txt"}


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        validate_handle(username)
        if is_reserved(username) or (not shallow and User.objects.filter(handle__iexact=username).exists()):
            raise ValidationError("That handle is taken. Try another.", code="username_taken")
        return username

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template not in UNSPOKEN:
            super().add_message(request, level, message_template, *args, **kwargs)


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    pass
