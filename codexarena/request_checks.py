"""The first ASGI layer: who is really calling, from which page, and with how much."""

import json
from contextlib import suppress
from http import HTTPStatus

from django.conf import settings
from django.utils.http import parse_header_parameters

from codexarena.hosts import is_ours
from foundation.asgi import Application, Receive, Scope, Send, refuse_socket

CHARSETS = ("utf-8", "utf8", "us-ascii", "ascii")


class RequestChecks:
    def __init__(self, inner: Application, proxies: int | None = None) -> None:
        self.inner, self.proxies = inner, proxies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope = behind_proxies(scope, self.proxies or settings.TRUSTED_PROXY_COUNT)
        if scope["type"] == "websocket" and not is_from_our_page(scope):
            await refuse_socket(scope, receive, send)
        elif scope["type"] == "http" and (
            refusal := size_refusal(_body_length(scope)) or _charset_refusal(scope)
        ):
            status, body = refusal
            headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": status.value, "headers": headers})
            await send({"type": "http.response.body", "body": body})
        else:
            await self.inner(scope, receive, send)


def behind_proxies(scope: Scope, proxies: int) -> Scope:
    """Each proxy appends its caller to X-Forwarded-For. Anything to the left of those is the visitor's own word."""
    if not proxies:
        return scope
    scope = dict(scope)
    if len(callers := _header(scope, b"x-forwarded-for")) >= proxies:
        scope["client"] = (callers[-proxies], 0)
    if _header(scope, b"x-forwarded-proto")[-1:] == ["https"]:
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
    return scope


def is_from_our_page(scope: Scope) -> bool:
    """Browsers send cookies with any page's websocket, so only its Origin tells ours from a stranger's."""
    origins, hosts = _header(scope, b"origin"), _header(scope, b"host")
    if len(origins) != 1 or len(hosts) != 1:
        return False
    if origins[0] == settings.SITE_URL:
        return True
    same_host = origins[0].partition("://")[2].lower() == hosts[0].lower()
    return same_host and is_ours(hosts[0])


def size_refusal(length: int | None) -> tuple[HTTPStatus, bytes] | None:
    """The reply to a body that is too long, or whose length is not declared."""
    if length is None:
        return _refusal(411, "Send a Content-Length header instead of a chunked body.")
    if length > settings.MAX_REQUEST_BYTES:
        return _refusal(413, f"A request may be at most {settings.MAX_REQUEST_BYTES // 2**20} MiB.")
    return None


def _charset_refusal(scope: Scope) -> tuple[HTTPStatus, bytes] | None:
    """Django decodes a request with any codec that it names, and some give text that nothing can store or show."""
    with suppress(LookupError, ValueError):
        _, parameters = parse_header_parameters(",".join(_header(scope, b"content-type")))
        if parameters.get("charset", "utf-8").lower() in CHARSETS:
            return None
    return _refusal(415, "Send the request in UTF-8, and name no other charset in its Content-Type.")


def _refusal(status: int, message: str) -> tuple[HTTPStatus, bytes]:
    return HTTPStatus(status), json.dumps({"error": message}).encode()


def _body_length(scope: Scope) -> int | None:
    # The server has already refused a length that is not a number.
    return (
        None
        if _header(scope, b"transfer-encoding")
        else max(map(int, _header(scope, b"content-length")), default=0)
    )


def _header(scope: Scope, name: bytes) -> list[str]:
    values = (value.decode("latin-1") for key, value in scope.get("headers", ()) if key == name)
    return [part.strip() for value in values for part in value.split(",")]
