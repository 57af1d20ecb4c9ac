from collections.abc import Callable
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.auth.return_paths import page_of_form

SESSION_KEY = "interrupted_posts"
REMEMBERED = 10


class InterruptedPostMiddleware:
    """Brings somebody whose POST was sent to sign in back to the page that had the button.

    Signing in ends with a GET of the address that was posted to, and many such addresses take only a POST.
    The POST is never repeated for them, because they may have signed in to another account.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.method == "POST" and _asks_to_sign_in_and_return(request, response):
            pages = request.session.get(SESSION_KEY, {}) | {request.path: page_of_form(request)}
            request.session[SESSION_KEY] = dict(list(pages.items())[-REMEMBERED:])
        elif request.method == "GET" and response.status_code == 405:
            pages = dict(request.session.get(SESSION_KEY, {}))
            if page := pages.pop(request.path, None):
                request.session[SESSION_KEY] = pages
                messages.info(request, "You were not signed in, so that was not done. Try it again now.")
                return redirect(page)
        return response


def _asks_to_sign_in_and_return(request: HttpRequest, response: HttpResponse) -> bool:
    query = QueryDict(urlsplit(response.get("Location", "")).query)
    return query.get("next") == request.get_full_path()
