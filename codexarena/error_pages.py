"""What a visitor sees when a request cannot be served."""

import logging
from collections.abc import Callable

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

from accounts.auth.return_paths import page_of_form, parent_page
from accounts.models import User
from foundation.errors import Refusal
from foundation.ratelimit import recording_waits

logger = logging.getLogger(__name__)

# allauth's own limits do not say how long to wait. Each of them counts over one minute.
DEFAULT_RETRY_AFTER = 60
HEADINGS = {
    403: gettext_lazy("Not allowed"),
    404: gettext_lazy("Nothing here"),
    405: gettext_lazy("That cannot be done here"),
    410: pgettext_lazy("error page", "Gone"),
    413: pgettext_lazy("error page", "Too big"),
    429: gettext_lazy("Slow down"),
    500: gettext_lazy("We tripped"),
    503: gettext_lazy("Back in a moment"),
}


def error_page(
    request: HttpRequest, status: int, message: str, *, personal: bool = True, back: str = ""
) -> HttpResponse:
    """With `personal` off, the page reads neither the session nor the database. `back` is a path to link to."""
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message}, status=status)
    context = {
        "status": status,
        "heading": HEADINGS.get(status, _("That did not work")),
        "message": message,
        "back": back,
    }
    return HttpResponse(
        render_to_string("site/error.html", context, request if personal else None), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 400, _("The request was malformed or too large."), personal=False)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, _("Your account may not do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        request, 404, _("There is nothing at this address. It may have been mistyped or removed.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return error_page(request, 500, _("Something broke on our side. Try again in a moment."), personal=False)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in replaces the CSRF token, which outdates the forms in every other tab."""
    back = page_of_form(request)
    if request.path == reverse("account_logout"):
        return redirect("account_logout")  # asks again with a fresh form, if there is still a session to end
    if (
        request.path in (reverse("account_login"), reverse("account_signup"))
        and request.user.is_authenticated
    ):
        return redirect(back)
    message = _(
        "That form has expired, or cookies are off, so nothing was done. Open the page again and resend it."
    )
    return error_page(request, 403, message, back=back)


def _wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    if request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
        # A refused form leaves its address in the browser, which asks for it again when the tab is restored.
        return redirect(parent_page(request.path))
    if request.method == "GET":
        message = _(
            "This address belongs to a button, and has no page of its own. Go back and press the button."
        )
    else:
        message = _("This address takes only %(methods)s requests.") % {"methods": allowed}
    response = error_page(request, 405, message, back=parent_page(request.path))
    response["Allow"] = allowed
    return response


def _was_deleted_meanwhile(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not User.objects.filter(pk=request.user.pk).exists()


class RefusalMiddleware:
    """Turns a refusal that no view caught, or a service that is down, into a page that says so.

    It also gives every 429 its Retry-After, and every empty 405 a page. It keeps pages out of the browser's cache,
    from which Back would show them as they were.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with recording_waits() as waits:
            response = self.get_response(request)
        if response.status_code == 429 or (response.status_code == 503 and waits):
            response.setdefault("Retry-After", str(max(waits, default=DEFAULT_RETRY_AFTER)))
        if isinstance(response, HttpResponseNotAllowed) and not response.content:
            return _wrong_method(request, allowed=response["Allow"])
        if response.get("Content-Type", "").startswith("text/html"):
            response.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, RedisError | OperationalError | BrokerError):
            logger.error("%s %s: a service is down", request.method, request.path, exc_info=exception)
            message = _("Part of the site is restarting. Nothing is lost: try again in a moment.")
            return error_page(request, 503, message, personal=False)
        if isinstance(exception, IntegrityError | ObjectDoesNotExist) and _was_deleted_meanwhile(request):
            return error_page(request, 403, _("This account has been deleted."), personal=False)
        if not isinstance(exception, Refusal):
            return None
        return error_page(request, exception.status, str(exception))
