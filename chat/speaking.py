"""Who may say what, and the messages that tell browsers of it. static/chat/panel.js reads them.

These functions wait for the database and the cache, so a socket calls them in a thread.
"""

from collections.abc import Container
from typing import Any

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _
from redis import RedisError

from accounts.auth import sign_ins
from accounts.models import User
from chat import lines, reports
from chat.lines import Chat, Line
from chat.models import Silence
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from pets.format import clean_text

LONGEST_LINE = 200
SHOWN_ON_ARRIVAL = 20
LIMITS = (RateLimit("lines", allowed=5, seconds=10), RateLimit("lines", allowed=60, seconds=300))

Message = dict[str, Any]


def say(chat: Chat, sign_in: sign_ins.SignIn | None, text: object) -> Message:
    """Keep a line, and return the message for everyone in the chat. Answer a Refusal with `refusal`."""
    if sign_in is None:
        raise Refusal(_("Sign in to chat."), status=403)
    text = checked_text(text)
    for limit in LIMITS:
        limit.spend(sign_in.user_id)
    # Asked for each line, so that a silence, a sign-out or a new name holds at once on an open socket.
    user = User.objects.filter(pk=sign_in.user_id).first()
    if user is None or sign_ins.ended([sign_in]):
        raise Refusal(_("You were signed out. Sign in to chat."), status=403)
    if silence := Silence.objects.in_force().filter(account=user).first():
        raise Refusal(_why_silent(silence), status=403)
    try:
        return _message(chat, [lines.add(chat, user.pk, user.name, text)])
    except RedisError:
        # A line that is not kept could be neither limited nor reported.
        raise Refusal(_("Chat is not working just now. Try again in a moment."), status=503) from None


def history(chat: Chat) -> Message | None:
    """For somebody who arrives. It leaves out accounts that have since been silenced, suspended or deleted."""
    try:
        recent = lines.latest(chat, SHOWN_ON_ARRIVAL)
    except RedisError:
        return None
    speakers = User.objects.filter(pk__in={line.account for line in recent}, is_active=True)
    allowed = set(speakers.exclude(silence__in=Silence.objects.in_force()).values_list("pk", flat=True))
    shown = [line for line in recent if line.account in allowed]
    return _message(chat, shown) if shown else None


def lines_since(chat: Chat, moment: float, known: Container[int]) -> Message | None:
    """For a process that polls: the lines since a Unix time, apart from those whose numbers it knows."""
    try:
        recent = lines.latest(chat, SHOWN_ON_ARRIVAL)
    except RedisError:
        return None
    new = [line for line in recent if line.at >= moment and line.number not in known]
    return _message(chat, new) if new else None


def refusal(reason: Refusal) -> Message:
    return {"type": "chat-refusal", "message": str(reason)}


def speaker_of(account_id: int) -> str:
    """What a browser mutes an account by, in every chat."""
    return f"account-{account_id}"


def checked_text(text: object) -> str:
    """One line without control or bidi characters. Markup stays, because nothing ever reads it as markup."""
    if not isinstance(text, str):
        raise Refusal('"say" needs "text", a string.')  # English
    if not (line := clean_text(text)):
        raise Refusal(_("That line has nothing in it that can be seen."))
    if len(line) > LONGEST_LINE:
        raise Refusal(
            _("That line has %(length)s characters. The limit is %(longest)s.")
            % {"length": number_format(len(line), force_grouping=True), "longest": LONGEST_LINE}
        )
    return line


def _why_silent(silence: Silence) -> str:
    if silence.until is None:
        return _("A moderator has silenced your account until further notice.")
    until = date_format(silence.until, "DATETIME_FORMAT")
    return _("A moderator has silenced your account until %(time)s UTC.") % {"time": until}


def _message(chat: Chat, said: list[Line]) -> Message:
    described = [
        {
            "number": line.number,
            "speaker": speaker_of(line.account),
            "name": line.name,
            "text": line.text,
            "token": reports.token_for(chat, line),
        }
        for line in said
    ]
    return {"type": "chat", "lines": described}
