"""An embedded site has no nginx to send pages and sockets to separate processes, so its web process does that.

Making pages in threads beside the relay is not enough: they share Python's lock, and a crowd then delays frames by
100 ms.
"""

import asyncio
from collections.abc import AsyncIterator

import httpx

from foundation.asgi import Application, Receive, Scope, Send
from foundation.concurrency import RETRY_AFTER

# These read the web process's own memory: its gauges, and without Redis the lines of its chats.
ANSWERED_HERE = ("/metrics", "/chat/report", "/tournaments/chat-report")
NOT_PASSED_ON = (
    b"connection",
    b"transfer-encoding",
    b"x-forwarded-for",
    b"x-forwarded-proto",
    b"date",
    b"server",
)
# Between requests, so that a burst of them leaves room for frames.
PAUSE = 0.005
RESTARTING = httpx.Response(
    503,
    headers={"Retry-After": str(RETRY_AFTER)},
    text="Part of the site is restarting. Reload this page in a few seconds.",
)


def forwarding_pages(here: Application, socket_path: str) -> Application:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    pages = httpx.AsyncHTTPTransport(uds=socket_path, limits=limits, retries=4, verify=False)

    pace = asyncio.Lock()

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in ANSWERED_HERE:
            await here(scope, receive, send)
            return
        headers = [each for each in scope["headers"] if each[0] not in NOT_PASSED_ON]
        headers += [
            ("x-forwarded-for", (scope.get("client") or [""])[0]),
            ("x-forwarded-proto", scope["scheme"]),
        ]
        target = b"?".join(filter(None, [scope["raw_path"], scope["query_string"]]))
        request = httpx.Request(
            scope["method"],
            "http://pages",
            headers=headers,
            stream=_Body(receive),
            extensions={"target": target},
        )
        async with pace:
            await asyncio.sleep(PAUSE)
        try:
            answer = await pages.handle_async_request(request)
            # Whole or not at all, so that nobody is left with half a page.
            body = b"".join([chunk async for chunk in answer.aiter_raw()])
        except httpx.TransportError:
            answer, body = RESTARTING, RESTARTING.content
        headers = [(name, value) for name, value in answer.headers.raw if name.lower() not in NOT_PASSED_ON]
        await send({"type": "http.response.start", "status": answer.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    return application


class _Body(httpx.AsyncByteStream):
    def __init__(self, receive: Receive) -> None:
        self._receive = receive

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (message := await self._receive())["type"] == "http.request":
            yield message.get("body", b"")
            if not message.get("more_body"):
                return
        raise httpx.WriteError("The browser hung up.")
