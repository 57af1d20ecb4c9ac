"""The mirror's settings, which are checked at start-up."""

from typing import Any

import httpx
from django.conf import settings
from django.core import checks

from pets.format.licences import LICENCES, UNKNOWN, find_licence
from pets.mirror.addresses import allowed_hosts

# The feed gives no attribution text, so a licence that needs one cannot be assigned.
ASSIGNABLE = [licence for licence in LICENCES.values() if not licence.needs_attribution]


def policy_licence() -> str:
    """MIRROR_LICENSE as an id. A worker runs no system checks, so there a bad value means review."""
    licence = find_licence(settings.MIRROR_LICENSE)
    return licence.id if licence and licence in ASSIGNABLE else UNKNOWN.id


def check_settings(**_: Any) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    if find_licence(settings.MIRROR_LICENSE) not in ASSIGNABLE:
        choices = ", ".join(licence.id for licence in ASSIGNABLE)
        message = f"MIRROR_LICENSE is {settings.MIRROR_LICENSE!r}; it must be one of {choices}."
        errors.append(checks.Error(message, id="pets.E001"))
    try:
        if settings.FEED_URL:
            allowed_hosts()
    except (httpx.InvalidURL, KeyError, ValueError):
        message = "FEED_URL must be a URL, and each entry of MIRROR_SHEET_HOSTS a host or host:port."
        errors.append(checks.Error(message, id="pets.E002"))
    return errors
