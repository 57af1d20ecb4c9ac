"""Django decodes a request in any charset that it names. Some of those give text that nothing can store or show."""

import codecs
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from codexarena.error_pages import error_page

Handler = Callable[[HttpRequest], HttpResponse]


def only_utf8(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if (charset := codecs.lookup(request.encoding or "utf-8").name) not in ("utf-8", "ascii"):
            return error_page(request, 415, f"Send the request in UTF-8, not {charset}.", personal=False)
        return get_response(request)

    return middleware
