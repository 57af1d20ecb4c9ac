"""Where the mirror may send a request. The feed chooses sheets' URLs, so each is checked."""

import re
from urllib.parse import quote

import httpx
from django.conf import settings

from pets.format.findings import quoted

_DEFAULT_PORTS = {"http": 80, "https": 443}
_COUNTED_PATH = re.compile(r"/api/pets/[^/]+(/download)?/?$")


class Forbidden(Exception):
    def __init__(self, message: str, host: str = "") -> None:
        super().__init__(message)
        self.host = host


def public_feed_url() -> str:
    """FEED_URL without the password that it may hold."""
    return str(httpx.URL(settings.FEED_URL).copy_with(userinfo=b"")).rstrip("/")


def share_url(upstream_id: str) -> str:
    return f"{public_feed_url()}/share/{quote(upstream_id)}"


def allowed_hosts() -> set[str]:
    """Each as `host:port`. A name that is listed without a port stands for 80 and 443."""
    hosts = {_host_and_port(httpx.URL(settings.FEED_URL))}
    for entry in settings.MIRROR_SHEET_HOSTS:
        urls = [entry] if "://" in entry else [f"{scheme}://{entry}" for scheme in _DEFAULT_PORTS]
        hosts.update(_host_and_port(httpx.URL(url)) for url in urls)
    return hosts


def resolve(base: httpx.URL, reference: str) -> httpx.URL:
    """Where a link or a redirect leads, if the mirror may go there."""
    try:
        url = base.join(reference)
        host = _host_and_port(url)
    except (httpx.InvalidURL, KeyError, ValueError):
        raise Forbidden(f"{quoted(reference)} is not an http or https address") from None
    if host not in allowed_hosts():
        raise Forbidden(f"{host} is neither the feed's host nor in MIRROR_SHEET_HOSTS", host)
    if _COUNTED_PATH.search(url.path):
        raise Forbidden(f"the feed would count a request for {quoted(url.path)} as a view or a download")
    return url


def _host_and_port(url: httpx.URL) -> str:
    default = _DEFAULT_PORTS[url.scheme]
    return f"{url.raw_host.decode()}:{default if url.port is None else url.port}"
