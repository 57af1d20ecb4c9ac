"""The first ASGI layer: who is really calling, from which page, and with how much."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class Gate:
    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        scope = behind_proxies(scope, settings.TRUSTED_PROXY_COUNT)
        if scope["type"] == "websocket" and not is_from_our_page(scope):
            await receive()
            await send({"type": "websocket.close"})
        elif scope["type"] == "http" and (problem := size_problem(scope)):
            status, message = problem
            headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": json.dumps({"error": message}).encode()})
        else:
            await self.inner(scope, receive, send)


def behind_proxies(scope: Message, proxies: int) -> Message:
    """Each proxy appends its caller to X-Forwarded-For. Anything to the left of those is the visitor's own word."""
    if not proxies:
        return scope
    scope = dict(scope)
    if len(callers := _header(scope, b"x-forwarded-for")) >= proxies:
        scope["client"] = (callers[-proxies], 0)
    if _header(scope, b"x-forwarded-proto")[-1:] == ["https"]:
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
    return scope


def is_from_our_page(scope: Message) -> bool:
    """Browsers send cookies with any page's websocket, so only its Origin tells ours from a stranger's."""
    origins, hosts = _header(scope, b"origin"), _header(scope, b"host")
    if len(origins) != 1 or len(hosts) != 1:
        return False
    if origins[0] == settings.SITE_URL:
        return True
    same_host = origins[0].partition("://")[2].lower() == hosts[0].lower()
    return same_host and validate_host(split_domain_port(hosts[0])[0], settings.ALLOWED_HOSTS)


def size_problem(scope: Message) -> tuple[int, str] | None:
    if _header(scope, b"transfer-encoding"):
        return 411, "Send a Content-Length header instead of a chunked body."
    for length in _header(scope, b"content-length"):
        if not length.isdecimal() or len(length) > 15 or int(length) > settings.MAX_REQUEST_BYTES:
            return 413, f"A request may be at most {settings.MAX_REQUEST_BYTES // 2**20} MiB."
    return None


def _header(scope: Message, name: bytes) -> list[str]:
    values = (value.decode("latin-1") for key, value in scope.get("headers", ()) if key == name)
    return [part.strip() for value in values for part in value.split(",")]
