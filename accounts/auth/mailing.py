"""Whether the link that somebody is waiting for went out, so that no page claims that it did when it did not."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from smtplib import SMTPRecipientsRefused

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.auth.limits import LINKS_BY_EMAIL
from foundation.concurrency import lend_back_database_connection
from foundation.errors import Refusal
from foundation.ratelimit import TooFast

logger = logging.getLogger(__name__)


class MailDown(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The site could not send its email. Try again in a few minutes."), status=503)


class AddressRefused(MailDown):
    def __init__(self) -> None:
        Refusal.__init__(self, _("The mail server refused that address. Check how it is spelt."))


@dataclass(frozen=True)
class Delivery:
    email: str
    is_sent: bool


@contextmanager
def using_mail_server() -> Iterator[None]:
    lend_back_database_connection()
    try:
        yield
    except OSError as error:
        # A server answers 5xx for an address that will never work, and 4xx while it is busy.
        if isinstance(error, SMTPRecipientsRefused) and all(
            code >= 500 for code, words in error.recipients.values()
        ):
            raise AddressRefused from error
        logger.error("Could not send an email: %s", error)
        raise MailDown from error


def send_link(request: HttpRequest, email: str, send: Callable[[], None]) -> bool:
    """The account or the change is already saved, so a link that cannot go out is a message and not an error."""
    try:
        LINKS_BY_EMAIL.spend(email.lower())
        send()
    except (TooFast, MailDown) as problem:
        if isinstance(problem, MailDown):
            LINKS_BY_EMAIL.refund(email.lower())
        messages.error(request, str(problem))
        is_sent = False
    else:
        is_sent = True
    request.link_delivery = Delivery(email, is_sent)  # type: ignore[attr-defined]
    return is_sent


def delivery_of(request: HttpRequest) -> Delivery:
    """What became of the link that this request sent."""
    return getattr(request, "link_delivery", Delivery("", is_sent=False))
