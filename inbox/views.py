from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from arena.rooms.visitors import SESSION_KEY
from inbox.models import Notice

UNREAD_SHOWN = 3
LISTED = 50


@require_http_methods(["GET", "HEAD", "POST"])
def inbox(request: HttpRequest) -> HttpResponse:
    """Seeing the list reads them all."""
    notices = list(_notices_of(request)[:LISTED])
    _notices_of(request).filter(is_read=False).update(is_read=True)
    return render(request, "inbox/inbox.html", {"notices": notices})


@require_http_methods(["GET", "HEAD", "POST"])
def unread(request: HttpRequest) -> HttpResponse:
    """The part of every page that js/inbox.js refreshes. A POST dismisses one notice."""
    if (dismissed := request.POST.get("id", "")[:18]).isdecimal():
        _notices_of(request).filter(pk=int(dismissed)).update(is_read=True)
    return render(request, "inbox/_unread.html", unread_notices(request, request.GET.get("on", "")))


def unread_notices(request: HttpRequest, path: str) -> dict[str, Any]:
    """Those about the page at `path` are read by being there, because that page says how things stand."""
    notices = list(_notices_of(request).filter(is_read=False)[:LISTED])
    if here := [each.pk for each in notices if each.path == path]:
        Notice.objects.filter(pk__in=here).update(is_read=True)
    elsewhere = [each for each in notices if each.path != path]
    return {"notices": elsewhere[:UNREAD_SHOWN], "more": len(elsewhere[UNREAD_SHOWN:])}


def _notices_of(request: HttpRequest) -> QuerySet[Notice]:
    if request.user.is_authenticated:
        return Notice.objects.filter(player__user=request.user)
    if visitor := request.session.get(SESSION_KEY):
        return Notice.objects.filter(player=visitor)
    return Notice.objects.none()
