"""One JSON-RPC call to a Solana node. Providers put an API key in the URL, so no message repeats it."""

import json
import time
from functools import cache
from typing import TypeVar

import httpx
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables
from solders.errors import SerdeJSONError
from solders.rpc.requests import Body

from accounts.chain.interface import ChainUnavailable, NodeBusy
from foundation.concurrency import lend_back_database_connection

TIMEOUT_SECONDS = 5.0
LONGEST_REPLY = 1024 * 1024

Reply = TypeVar("Reply")


@sensitive_variables("url")
def call(url: str, request: Body, reply_type: type[Reply]) -> Reply:
    lend_back_database_connection()
    try:
        text = _post(url, request.to_json()).decode()
        envelope = json.loads(text)
        # solders panics, past `except Exception`, on an error whose `data` is not as it expects.
        if "error" in envelope:
            if "code" in envelope["error"] and envelope["error"]["code"] == httpx.codes.TOO_MANY_REQUESTS:
                raise NodeBusy
            words = _printable(envelope["error"]["message"])
            raise ChainUnavailable(_("The Solana node said: %(words)s") % {"words": words})
        reply = reply_type.from_json(text)  # type: ignore[attr-defined]
    except httpx.TimeoutException:
        raise ChainUnavailable(_("The Solana node did not answer in time.")) from None
    except httpx.HTTPError:
        raise ChainUnavailable(_("The Solana node cannot be reached.")) from None
    except (ValueError, TypeError, KeyError, RecursionError, SerdeJSONError):
        reply = None
    if not isinstance(reply, reply_type):
        raise ChainUnavailable(_("The Solana node sent an answer that makes no sense."))
    return reply


@sensitive_variables("url")
def _post(url: str, body: str) -> bytes:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    with _client().stream("POST", url, content=body, timeout=TIMEOUT_SECONDS) as response:
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise NodeBusy
        if response.status_code != httpx.codes.OK:
            raise ChainUnavailable(
                _("The Solana node answered with HTTP %(status)s.") % {"status": response.status_code}
            )
        received = b""
        for chunk in response.iter_bytes():
            received += chunk
            if len(received) > LONGEST_REPLY:
                raise ValueError("too long")
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("trickling")
        return received


@cache
def _client() -> httpx.Client:
    return httpx.Client(headers={"Content-Type": "application/json"})


def _printable(message: object) -> str:
    return "".join(filter(str.isprintable, str(message)[:160])).rstrip(".") + "."
