"""A pass lets a guest or a TV into one room or tournament of a members-only site.

It names the member who shared the link, and holds for as long as they are one. A subject is such as `room-12`.
"""

from contextlib import suppress
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import base36_to_int, int_to_base36
from django.utils.translation import get_language

from community.models import site_settings

PARAMETER = "pass"
SESSION_KEY = "passes"
MOST_HELD = 20


def make(member_id: int, subject: str) -> str:
    """Short, because it is typed into a TV and drawn as a QR code."""
    signature = salted_hmac(__name__, f"{member_id} {subject}", algorithm="sha256").hexdigest()[:16]
    return f"{int_to_base36(member_id)}-{signature}"


def is_valid(given: str, subject: str) -> bool:
    with suppress(ValueError):
        member_id = base36_to_int(given.partition("-")[0])
        members = get_user_model()._default_manager.filter(is_active=True)
        return (
            constant_time_compare(given, make(member_id, subject)) and members.filter(pk=member_id).exists()
        )
    return False


def held(session: SessionBase) -> dict[str, str]:
    """By subject. They may have lapsed."""
    return dict(session.get(SESSION_KEY, {}))


def keep(session: SessionBase, subject: str, given: str) -> None:
    if held(session).get(subject) != given:
        session[SESSION_KEY] = dict([*held(session).items(), (subject, given)][-MOST_HELD:])


def link_to_share(request: HttpRequest, path: str, subject: str) -> str:
    """The whole address, with the language of its preview. A guest can hand on only the pass that they came with."""
    query = {} if get_language() == settings.LANGUAGE_CODE else {"lang": get_language()}
    if site_settings().members_only:
        query[PARAMETER] = (
            make(request.user.pk, subject) if request.user.pk else held(request.session).get(subject, "")
        )
    return request.build_absolute_uri(f"{path}?{urlencode(query)}" if query else path)
