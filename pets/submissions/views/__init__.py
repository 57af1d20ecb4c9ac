from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest


def publisher_of(request: HttpRequest) -> AbstractBaseUser:
    """For views behind `login_required`."""
    assert isinstance(request.user, AbstractBaseUser)
    return request.user
