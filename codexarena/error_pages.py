"""What a visitor sees when a request cannot be served."""

import logging
from collections.abc import Callable

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

from foundation.errors import Refusal
from foundation.ratelimit import TooFast

logger = logging.getLogger(__name__)

HEADINGS = {
    403: "Not allowed",
    404: "Nothing here",
    410: "Gone",
    413: "Too big",
    429: "Slow down",
    500: "We tripped",
    503: "Back in a moment",
}


def error_page(request: HttpRequest, status: int, message: str, *, personal: bool = True) -> HttpResponse:
    """With `personal` off, the page reads neither the session nor the database."""
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message}, status=status)
    context = {"status": status, "heading": HEADINGS.get(status, "That did not work"), "message": message}
    return HttpResponse(
        render_to_string("site/error.html", context, request if personal else None), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        request, 400, "The request was malformed, too large or sent to the wrong host.", personal=False
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, "Your account may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "There is nothing at this address. It may have been mistyped or removed.")


def server_error(request: HttpRequest) -> HttpResponse:
    return error_page(request, 500, "Something broke on our side. Try again in a moment.", personal=False)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(
        request, 403, "That form has expired, or cookies are off. Go back, reload and send it again."
    )


class RefusalMiddleware:
    """Turns a refusal that no view caught, or a service that is down, into a page that says so."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, RedisError | OperationalError | BrokerError):
            logger.error("%s %s: a service is down", request.method, request.path, exc_info=exception)
            message = "Part of the site is restarting. Nothing is lost: try again in a moment."
            return error_page(request, 503, message, personal=False)
        if not isinstance(exception, Refusal):
            return None
        response = error_page(request, exception.status, str(exception))
        if isinstance(exception, TooFast):
            response["Retry-After"] = exception.retry_after
        return response
