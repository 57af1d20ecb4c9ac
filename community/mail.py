"""Mail that carries the site's name."""

from email.utils import formataddr, parseaddr

from django.conf import settings
from django.core.mail import send_mail

from community.models import site_settings


def full_subject(subject: str) -> str:
    return f"[{site_settings().name}] {subject}"


def sender() -> str:
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    return formataddr((name or site_settings().name, address))


def send(subject: str, body: str, address: str) -> None:
    send_mail(full_subject(subject), body, sender(), [address])
