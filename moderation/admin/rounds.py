import re
from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from arena.kinds import kind_named, unlisted_kinds
from arena.models import Round
from arena.serializers import with_cast
from moderation import voiding
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import ReasonForm
from moderation.moderators import SUSPEND


class KindFilter(admin.SimpleListFilter):
    """Unlisted rounds, such as solo runs, are many. The list has them only when it is asked to, or is searched."""

    title = "kind"
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, kind_named(name).plural) for name in unlisted_kinds()]

    def choices(self, changelist: Any) -> Iterator[Any]:
        everything, *others = super().choices(changelist)
        left_out = " and ".join(str(each["display"]).lower() for each in others)
        yield from (everything | {"display": f"All but {left_out}"}, *others)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        if self.value():
            return queryset.filter(kind=self.value())
        return queryset if request.GET.get("q") else queryset.exclude(kind__in=unlisted_kinds())


@admin.register(Round)
class RoundAdmin(DecidingAdmin[Round]):
    decision_permission = SUSPEND
    decisions = (
        Decision(
            "void",
            "Void",
            "Voided",
            "Its winners lose its points and the win, its replay closes, and ratings are worked out again without "
            "it. This cannot be undone.",
            ReasonForm,
            voiding.void_round,
            lambda round_: round_.status == Round.Status.JUDGED,
            grave=True,
        ),
    )
    id_pattern = re.compile(r"[0-9a-f]{1,16}")
    row_template = "admin/moderation/_round_row.html"
    list_display = ("id", "started_at", "status", "winners", "others")
    list_filter = (KindFilter, "status", "started_at")
    search_fields = ("=id", "=fighters__user__handle")
    ordering = ("-started_at",)
    fields = (*list_display, "void_reason")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        return super().get_queryset(request).defer("log", "samples").prefetch_related(with_cast())

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Rounds"})

    def may_decide(self, request: HttpRequest, row: Round) -> bool:
        assert isinstance(request.user, User)
        return super().may_decide(request, row) and voiding.may_void(request.user, row)

    def winners(self, round_: Round) -> str:
        return ", ".join(f"{each.name} (+{each.points})" for each in round_.fighters.all() if each.won)

    def others(self, round_: Round) -> str:
        return ", ".join(each.name for each in round_.fighters.all() if not each.won)
