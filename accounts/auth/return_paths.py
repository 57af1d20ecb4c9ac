"""Where to send somebody back to."""

from pathlib import PurePosixPath

from django.http import HttpRequest
from django.urls import is_valid_path
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme


def is_on_this_site(path: str) -> bool:
    """Whether a `next` may be followed. A bare word would be taken for the name of a route."""
    return path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)


def page_of_form(request: HttpRequest) -> str:
    """The page that a POST was sent from, or else the nearest one above the form's address."""
    path = request.headers.get("Referer", "").removeprefix(f"{request.scheme}://{request.get_host()}")
    return path if is_on_this_site(path) else parent_page(request.path)


def parent_page(path: str) -> str:
    """/wallet for /wallet/faucet."""
    parents = map(str, PurePosixPath(path).parents)
    return next((iri_to_uri(each) for each in parents if is_on_this_site(each) and is_valid_path(each)), "/")
