"""Which names the site answers to. If it took any, a web page could point its own name here and read the site."""

import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port, validate_host

View = Callable[[HttpRequest], HttpResponse]


def is_ours(host: str) -> bool:
    """Django's own check has no pattern for "any IP address", which an embedded site needs."""
    name = split_domain_port(host)[0]
    try:
        ipaddress.ip_address(name.strip("[]"))
        is_address = True
    except ValueError:
        is_address = False
    return (is_address and not settings.PRODUCTION) or validate_host(name, settings.HOST_NAMES)


def middleware(get_response: View) -> View:
    def refuse_other_hosts(request: HttpRequest) -> HttpResponse:
        if is_ours(host := request.headers.get("Host") or request.META["SERVER_NAME"]):
            return get_response(request)
        return HttpResponseBadRequest(
            f"This site does not answer to the name “{split_domain_port(host)[0]}”. "
            "Its operator can add that name to the setting ALLOWED_HOSTS.",
            content_type="text/plain; charset=utf-8",
        )

    return refuse_other_hosts
