"""Who may make an account on a members-only site."""

from django.http import HttpRequest

from community.models import Invite, site_settings

SESSION_KEY = "invite"


def invite_of(request: HttpRequest) -> Invite | None:
    """The one that this browser has opened, if it still holds."""
    return Invite.objects.valid().filter(code=request.session.get(SESSION_KEY, "")).first()


def is_open_to(request: HttpRequest) -> bool:
    """Whether any address would do."""
    return not site_settings().members_only or invite_of(request) is not None


def may_try(request: HttpRequest) -> bool:
    return is_open_to(request) or bool(site_settings().domains)


def has_our_domain(email: str) -> bool:
    return email.lower().rpartition("@")[2] in site_settings().domains
