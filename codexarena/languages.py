"""Which language each request and socket is answered in, and the words that a page's scripts load."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from accounts.models import User
from arena.models import Player
from arena.rooms.visitors import SESSION_KEY
from community.models import site_settings
from foundation.asgi import Scope
from foundation.assets import LOCALE_DIR

# Programs and moderators are answered in English.
IN_ENGLISH = ("/api/", "/admin/", "/media/", "/livez", "/healthz", "/metrics", "/llms.txt")
CODES = dict(settings.LANGUAGES)


def language_for(request: HttpRequest) -> str:
    """A chat app that fetches a link's preview names no language. The link may, or else the site's is used."""
    if request.path.startswith(IN_ENGLISH):
        return settings.LANGUAGE_CODE
    is_unspoken = (
        "Accept-Language" not in request.headers and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES
    )
    if (linked := request.GET.get("lang", "")) in CODES and (is_unspoken or request.path.endswith(".png")):
        return linked
    return site_settings().language if is_unspoken else translation.get_language_from_request(request)


def language_of_socket(scope: Scope) -> str:
    handshake = HttpRequest()
    handshake.COOKIES = scope["cookies"]
    handshake.META["HTTP_ACCEPT_LANGUAGE"] = (
        dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")
    )
    return translation.get_language_from_request(handshake)


class LanguageMiddleware:
    """Unlike Django's own, it remembers a player's language, for what is written to them while they are away."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with translation.override(language := language_for(request)):
            response = self.get_response(request)
        if request.path.startswith(IN_ENGLISH) or "immutable" in response.get("Cache-Control", ""):
            return response
        patch_vary_headers(response, ["Accept-Language"])
        if response.status_code < 400 and "text/html" in request.headers.get("Accept", ""):
            _remember(request, language)
        return response


def _remember(request: HttpRequest, language: str) -> None:
    if not request.session.accessed:
        return
    if request.user.is_authenticated:
        if request.user.language != language:
            User.objects.filter(pk=request.user.pk).update(language=language)
    elif visitor := request.session.get(SESSION_KEY):
        changed = Player.objects.filter(pk=visitor).exclude(visitor_language=language)
        if changed.exists():
            changed.update(visitor_language=language)


@cache
def words_version(language: str) -> str:
    """Empty for English, whose words are in the scripts themselves."""
    with suppress(FileNotFoundError):
        compiled = LOCALE_DIR / translation.to_locale(language) / "LC_MESSAGES/djangojs.mo"
        return sha256(compiled.read_bytes()).hexdigest()[:12]
    return ""


@require_safe
@gzip_page
@cache_control(public=True, max_age=31_536_000, immutable=True)
def words(request: HttpRequest, language: str) -> HttpResponse:
    if language not in CODES:
        raise Http404
    with translation.override(language):
        response: HttpResponse = JavaScriptCatalog.as_view(packages=["codexarena"])(request)  # type: ignore[assignment]
    return response
