"""Keeps strangers out of a members-only site. A route or a socket that is not named here needs a member."""

import asyncio
import contextvars
import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone, translation
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.auth import sign_ins
from arena.models import Room
from arena.relay.sockets import Close
from arena.rooms.codes import read_code
from codexarena.languages import language_of_socket
from community import passes
from community.models import site_settings
from foundation.asgi import Application, Receive, Scope, Send
from foundation.errors import Refusal
from pets.submissions import tokens
from tournaments.models import Tournament

logger = logging.getLogger(__name__)

OPEN_ROUTES = {
    *("livez", "healthz", "metrics", "favicon", "set_language", "words", "pets:sprites_css"),
    *("community:invite", "community:logo", "community:manifest"),
    *("account_login", "account_logout", "account_signup", "account_inactive", "handed_password"),
    *("account_email_verification_sent", "account_confirm_email"),
    *("account_reset_password", "account_reset_password_done"),
    *("account_reset_password_from_key", "account_reset_password_from_key_done"),
    *("google_login", "google_callback", "google_link", "github_login", "github_callback", "github_link"),
    *("socialaccount_signup", "socialaccount_login_cancelled", "socialaccount_login_error"),
}
# A pass opens these for its own room or tournament, and for the rooms and rounds that belong to that.
ROUTES_OF_A_SUBJECT = {
    *("arena:room", "arena:sign_up", "arena:invite_qr_code", "arena:invite_preview", "arena:replay"),
    *("tournaments:page", "tournaments:watch", "tournaments:enter", "tournaments:withdraw"),
    *("tournaments:choose_pet", "tournaments:report", "tournaments:calendar"),
    *("tournaments:qr_code", "tournaments:preview"),
    *("tv:room", "tv:room_now", "tv:tournament", "tv:tournament_now"),
}
# Any pass opens these, which a guest needs to borrow a pet, to see the fighters and to host.
ROUTES_OF_ANY_GUEST = {
    *("arena:pet_choices", "pets:media", "brains:source"),
    *("inbox:inbox", "inbox:unread", "chat:report", "tournaments:report_line"),
}
PASS_OUTLASTS_A_TOURNAMENT_BY = timedelta(days=1)
CHECK_SOCKETS_EVERY = 5
FOR_MEMBERS = gettext_noop("This site is for members.")


class MembersOnlyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if getattr(request, "is_for_members", False):
            patch_cache_control(response, private=True)
            response.headers.pop("Access-Control-Allow-Origin")
        return response

    def process_view(
        self, request: HttpRequest, view: object, positional: object, named: dict[str, Any]
    ) -> HttpResponse | None:
        assert request.resolver_match
        route = request.resolver_match.view_name
        if route in OPEN_ROUTES or not site_settings().members_only:
            return None
        request.is_for_members = True  # type: ignore[attr-defined]
        if request.user.is_authenticated or _has_a_token(request) or _is_a_guest(request, route, named):
            return None
        if "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/"):
            return redirect_to_login(request.get_full_path())
        message = _(
            "This site is for members. Sign in, or send a member’s API token as “Authorization: Bearer TOKEN”."
        )
        return JsonResponse({"error": message}, status=401, headers={"WWW-Authenticate": "Bearer"})


def _has_a_token(request: HttpRequest) -> bool:
    """A token of any scope reads what an open site shows to everyone. The API checks the scope of a write."""
    scheme, secret = request.headers.get("Authorization", "").partition(" ")[::2]
    is_allowed = request.method in ("GET", "HEAD") or request.path.startswith("/api/")
    return scheme.lower() == "bearer" and is_allowed and tokens.is_valid(secret.strip())


def _is_a_guest(request: HttpRequest, route: str, named: dict[str, Any]) -> bool:
    if route in ROUTES_OF_ANY_GUEST:
        return named.get("field") != "sheet" and _holds_a_pass(request.session, _still_open(request.session))
    if route not in ROUTES_OF_A_SUBJECT:
        return False
    subjects, given = _subjects_of(named), request.GET.get(passes.PARAMETER, "")
    for subject in subjects:
        if passes.is_valid(given, subject):
            passes.keep(request.session, subject, given)
    return _holds_a_pass(request.session, subjects)


def _holds_a_pass(session: SessionBase, subjects: list[str]) -> bool:
    held = passes.held(session)
    return any(passes.is_valid(held.get(subject, ""), subject) for subject in subjects)


def _subjects_of(named: Mapping[str, str]) -> list[str]:
    """The room and the tournament whose passes open an address with these parts."""
    rooms, of_tournament = Room.objects.none(), Q(pk__in=[])
    if "code" in named:
        with suppress(Refusal):
            rooms = Room.objects.filter(code=read_code(named["code"]))
            pages = rooms.values_list("reserved_by", flat=True)
            of_tournament = Q(pk__in=[page.rpartition("/")[2] for page in pages])
    elif round_id := named.get("round_id", "").replace("\0", ""):
        rooms, of_tournament = Room.objects.filter(rounds=round_id), Q(matches__rounds__round=round_id)
    elif "tournament_id" in named:
        of_tournament = Q(pk=named["tournament_id"])
    return [each.pass_subject for each in (*rooms, *_recent_tournaments().filter(of_tournament))]


def _still_open(session: SessionBase) -> list[str]:
    ids = [subject.partition("-")[::2] for subject in passes.held(session)]
    rooms = Room.objects.filter(pk__in=[pk for kind, pk in ids if kind == "room"])
    tournaments = _recent_tournaments().filter(pk__in=[pk for kind, pk in ids if kind == "tournament"])
    return [each.pass_subject for each in (*rooms, *tournaments)]


def _recent_tournaments() -> Any:
    return Tournament.objects.visible().exclude(ended_at__lt=timezone.now() - PASS_OUTLASTS_A_TOURNAMENT_BY)


class MembersOnlySocket:
    """Checks a socket when it opens, and again while it stays: the site may close, or a member may be suspended."""

    _open: dict[int, tuple[Scope, Send]] = {}
    _watching: asyncio.Task[None] | None = None

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if await _strangers_among([(scope, send)]):
            await receive()
            await send({"type": "websocket.accept"})
            await _send_away(scope, send)
            return
        if MembersOnlySocket._watching is None:
            MembersOnlySocket._watching = asyncio.create_task(self._watch(), context=contextvars.Context())
        self._open[id(scope)] = scope, send
        try:
            await self.inner(scope, receive, send)
        finally:
            del self._open[id(scope)]

    async def _watch(self) -> None:
        while self._open:
            await asyncio.sleep(CHECK_SOCKETS_EVERY)
            try:
                for scope, send in await _strangers_among(list(self._open.values())):
                    await _send_away(scope, send)
            except Exception:
                logger.exception("The sockets will be checked again in a moment")
        MembersOnlySocket._watching = None


@database_sync_to_async
def _strangers_among(sockets: list[tuple[Scope, Send]]) -> list[tuple[Scope, Send]]:
    if not site_settings().members_only:
        return []

    def may_stay(scope: Scope) -> bool:
        user, session = scope["user"], scope["session"]
        if user.is_authenticated:
            return not sign_ins.ended([sign_ins.SignIn.of(user, session.session_key)])
        return _holds_a_pass(session, _subjects_of(scope["url_route"]["kwargs"]))

    return [(scope, send) for scope, send in sockets if not may_stay(scope)]


async def _send_away(scope: Scope, send: Send) -> None:
    with translation.override(language_of_socket(scope)):
        message = _(FOR_MEMBERS)
    with suppress(Exception):  # Each server has its own error for a socket that has just closed.
        await send({"type": "websocket.send", "text": json.dumps({"type": "closing", "message": message})})
        await send({"type": "websocket.close", "code": Close.REFUSED.value})
