"""/joined/<version>/<path in static>. The version is a hash of every source, so a browser never asks twice."""

import gzip
import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from codexarena.joining.scripts import join_script
from codexarena.joining.styles import join_styles

FOR_EVER = "public, max-age=31536000, immutable"


def joined_url(path: str) -> str:
    return static(path) if settings.DEBUG else reverse("joined", args=[_version(), path])


@require_safe
def joined(request: HttpRequest, version: str, path: str) -> HttpResponse:
    """A page from before an upgrade gets today's file, which is then not kept under the old version."""
    if path not in sources():
        raise Http404
    packed = "gzip" in request.headers.get("Accept-Encoding", "")
    headers = {"Cache-Control": FOR_EVER if version == _version() else "no-cache", "Vary": "Accept-Encoding"}
    return HttpResponse(
        _compressed(path) if packed else gzip.decompress(_compressed(path)),
        content_type=f"text/{'css' if path.endswith('.css') else 'javascript'}; charset=utf-8",
        headers=headers | ({"Content-Encoding": "gzip"} if packed else {}),
    )


@cache
def sources() -> dict[str, str]:
    files = sorted(each for each in settings.STATIC_DIR.rglob("*") if each.suffix in (".css", ".js"))
    return {each.relative_to(settings.STATIC_DIR).as_posix(): each.read_text("utf-8") for each in files}


@cache
def _version() -> str:
    return hashlib.sha256(repr(sources()).encode()).hexdigest()[:12]


@cache
def _compressed(path: str) -> bytes:
    read, static_url = sources().__getitem__, static("")
    if path.endswith(".css"):
        text = join_styles(path, read, static_url=static_url)
    else:
        folder = reverse("joined", args=[_version(), path]).removesuffix(path)
        text = join_script(path, read, static_url=static_url, joined_url=folder)
    return gzip.compress(text.encode())
