"""Makes every form safe to send twice, as a double tap on a slow line does.

Django gives each rendering of a page another CSRF token. So two POSTs with one token, the same cookies and the same
fields are one action, with or without a session. The second waits for the first, and gets the same redirect.
"""

import asyncio
import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from foundation.asgi import Application, Message, Receive, Scope, Send

REMEMBERED_SECONDS = 60
LOOK_EVERY = 0.05
UNDER_WAY = "under way"


class SendOnceMiddleware:
    """It comes before the middleware that sets cookies, because the browser drops the first answer's."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not (key := _key_of(request)):
            return self.get_response(request)
        cache = caches["resilient"]
        while not cache.add(key, UNDER_WAY, REMEMBERED_SECONDS):
            if isinstance(earlier := cache.get(key), HttpResponse):
                return earlier
            time.sleep(LOOK_EVERY)
        response = None
        try:
            response = self.get_response(request)
        finally:
            # A form that has done something redirects. Any other answer is a refusal or a preview.
            if response is not None and response.has_header("Location"):
                cache.set(key, response, REMEMBERED_SECONDS)
            else:
                cache.delete(key)
        return response


def _key_of(request: HttpRequest) -> str:
    if request.method != "POST" or settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return ""
    if "csrfmiddlewaretoken" not in request.POST:
        return ""
    cookies = [
        request.COOKIES.get(name) for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    ]
    files = [(each.name, each.size) for _, sent in request.FILES.lists() for each in sent]
    form = repr([request.get_full_path(), cookies, list(request.POST.lists()), files])
    return "form:" + salted_hmac(__name__, form, algorithm="sha256").hexdigest()


def finishing_posts(inner: Application) -> Application:
    """Django abandons a request whose browser has hung up, which would lose the first answer halfway."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        has_body = False

        async def receive_only_the_body() -> Message:
            nonlocal has_body
            if has_body:
                await asyncio.Future()
            message = await receive()
            has_body = message["type"] == "http.request" and not message.get("more_body")
            return message

        await inner(scope, receive_only_the_body if scope["method"] == "POST" else receive, send)

    return application
