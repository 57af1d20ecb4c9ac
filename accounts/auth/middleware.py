from collections.abc import Callable
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _

from accounts.auth.return_paths import is_on_this_site, page_of_form
from accounts.signals import sign_in_page_shown

DESTINATION = "after_signing_in"


class SignInMiddleware:
    """Carries what somebody was in the middle of through the pages under /auth, whichever way they take.

    Cancelling at a provider, and the links in emails, know nothing of `next`. So a cookie remembers it for an hour.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/auth"):
            return self.get_response(request)
        if request.method == "GET" and not request.user.is_authenticated:
            sign_in_page_shown.send(None, request=request)
        response = self.get_response(request)
        if request.user.is_authenticated:
            response.delete_cookie(DESTINATION, path="/auth")
        elif is_on_this_site(path := request.GET.get("next", "")[:500]):
            response.set_cookie(DESTINATION, iri_to_uri(path), max_age=3600, path="/auth", httponly=True)
        return response


def destination_of(request: HttpRequest) -> str:
    path = request.COOKIES.get(DESTINATION, "")
    return path if is_on_this_site(path) else ""


class InterruptedPostMiddleware:
    """Tells somebody whose POST was sent to sign in that it was not done, and brings them back to its page.

    The POST is never repeated for them, because they may sign in to another account.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.method != "POST" or request.user.is_authenticated:
            return response
        sent_to = urlsplit(response.get("Location", ""))
        if QueryDict(sent_to.query).get("next") != request.get_full_path():
            return response
        if messages.get_messages(request):  # The view has said what became of the form.
            return response
        messages.info(request, _("You are not signed in, so that was not done. Sign in, and try it again."))
        return (
            redirect_to_login(page_of_form(request), sent_to.path)
            if "Referer" in request.headers
            else response
        )
