"""Reporting a line. The reporter only points at it, and every word comes from the server's own copy."""

from django.core import signing
from django.utils.translation import gettext as _
from redis import RedisError

from accounts.models import User
from chat import lines
from chat.lines import Chat, Line
from chat.models import ChatReport
from foundation.errors import Refusal

LINES_BEFORE = 20
LINES_AFTER = 10
_SALT = "chat.reports"


def token_for(chat: Chat, line: Line) -> str:
    """Sent with each line. It proves that a reporter was shown the line, even after they have been removed."""
    return signing.Signer(salt=_SALT).sign_object([chat.key, chat.place, line.number])


def file_report(token: str, reporter: User | None) -> ChatReport:
    """A line is filed once, however many people report it."""
    try:
        key, place, number = signing.Signer(salt=_SALT).unsign_object(token)
    except signing.BadSignature:
        raise Refusal(_("That is not a line of any chat here.")) from None
    if filed := ChatReport.objects.filter(chat=key, number=number).first():
        return filed
    try:
        around = lines.between(Chat(key, place), number - LINES_BEFORE, number + LINES_AFTER)
    except RedisError:
        raise Refusal(
            _("The report could not be sent just now. Try again in a moment."), status=503
        ) from None
    line = next((each for each in around if each.number == number), None)
    if line is None:
        minutes = lines.KEPT_SECONDS // 60
        raise Refusal(
            _("The site no longer has that line. It keeps chat for %(minutes)s minutes.")
            % {"minutes": minutes},
            status=410,
        )
    if reporter and reporter.pk == line.account:
        raise Refusal(_("You cannot report your own line."))
    speakers = User.objects.filter(pk__in={each.account for each in around})
    handles = dict(speakers.values_list("pk", "handle"))
    if line.account not in handles:
        raise Refusal(_("The account that wrote that line has been deleted."), status=410)
    facts = {"account_id": line.account, "reporter": reporter, "place": place, "text": line.text}
    # Two speakers can share a display name, so a moderator reads their handles.
    copied = [vars(each) | {"name": handles.get(each.account, each.name)} for each in around]
    return ChatReport.objects.get_or_create(chat=key, number=number, defaults=facts | {"lines": copied})[0]
