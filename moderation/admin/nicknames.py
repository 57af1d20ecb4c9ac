from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.models import User
from arena.models import Player
from foundation.errors import Refusal
from moderation import nicknames
from moderation.admin.deciding import ReadOnlyAdmin
from moderation.forms import NicknameForm
from moderation.moderators import DECIDE
from pets.format import clean_text


@admin.register(Player)
class NicknameAdmin(ReadOnlyAdmin[Player]):
    """A list of names and not of rows, because a nickname outlives its visitor in rounds and tournaments."""

    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.nicknames_view), name="arena_player_changelist")]

    def nicknames_view(self, request: HttpRequest) -> HttpResponse:
        if not (isinstance(request.user, User) and request.user.has_perm(DECIDE)):
            raise PermissionDenied
        form = NicknameForm(request.POST or None, initial={"old": request.GET.get("replace", "")})
        if form.is_valid():
            try:
                nicknames.replace(moderator=request.user, **form.cleaned_data)
                messages.success(
                    request,
                    "“{old}” is now “{new}”, in rooms, tournaments and replays.".format(**form.cleaned_data),
                )
                return redirect(request.path)
            except Refusal as refusal:
                form.add_error("old", str(refusal))
        query = clean_text(request.GET.get("q", "")).removeprefix("~")
        context: dict[str, Any] = {
            "title": "Nicknames",
            "form": form,
            "query": query,
            "names": nicknames.latest(query),
        }
        return TemplateResponse(
            request, "admin/moderation/nicknames.html", self.admin_site.each_context(request) | context
        )
