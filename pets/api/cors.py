"""Operations that any web page may read, and revalidate by ETag. Writes get no CORS headers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, set_response_etag
from ninja import Router
from ninja.decorators import decorate_view

from pets.api.root import router

View = Callable[..., HttpResponse]
Operation = TypeVar("Operation", bound=Callable[..., Any])

CORS_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Content-Disposition",
}
PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, HEAD",
    "Access-Control-Allow-Headers": "If-None-Match, Content-Type",
    "Access-Control-Max-Age": "86400",
}


def public_read(path: str, *, router: Router = router, **options: Any) -> Callable[[Operation], Operation]:
    """Like `router.get`, and also answers HEAD and a browser's preflight."""

    def register(operation: Operation) -> Operation:
        decorate_view(_open_to_all)(operation)
        router.add_api_operation(path, ["GET"], operation, **options)
        router.add_api_operation(path, ["HEAD", "OPTIONS"], operation, include_in_schema=False, **options)
        return operation

    return register


def _open_to_all(view: View) -> View:
    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "OPTIONS":
            return HttpResponse(status=204, headers=PREFLIGHT_HEADERS)
        response = view(request, **arguments)
        if response.status_code == 200 and "ETag" not in response:
            set_response_etag(response)
            response = get_conditional_response(request, response["ETag"], response=response) or response
        for header, value in {"Cache-Control": "no-cache", **CORS_HEADERS}.items():
            response.setdefault(header, value)
        return response

    return wrapped
