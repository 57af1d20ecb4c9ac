"""One confirmation page for every decision, whether it is about one row or many."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode

from foundation import admin as foundation
from foundation.admin import M
from foundation.errors import Refusal
from pets.store import one_at_a_time

MAX_AT_ONCE = 200


class ReadOnlyAdmin(foundation.ReadOnlyAdmin[M]):
    """A moderators' list: short pages, and filters by date."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    comparisons = ("", "exact", "gte", "lt")


@dataclass(frozen=True)
class Decision(Generic[M]):
    """`carry_out(row, moderator, **form data)` does it."""

    name: str
    label: str
    done: str
    effect: str
    form: type[forms.Form]
    carry_out: Callable[..., None]
    applies_to: Callable[[M], bool]
    grave: bool = False
    in_lists: bool = True
    """Whether each row of a list has a button for it. A list's menu and a row's own page always offer it."""


class DecidingAdmin(ReadOnlyAdmin[M]):
    decisions: Sequence[Decision[M]] = ()
    decision_permission: str
    row_template: str
    id_pattern = re.compile(r"[0-9]{1,17}")
    change_form_template = "admin/moderation/detail.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.decide_view)
        own = [
            path(f"{each.name}/", view, {"decision": each}, name=self._url_name(each.name))
            for each in self.decisions
        ]
        return own + super().get_urls()

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        if not request.user.has_perm(self.decision_permission):
            return {}
        return {each.name: (_start(each), each.name, f"{each.label}…") for each in self.decisions}

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description="Decide")
        def decide(row: M) -> str:
            return self.buttons(request, row, in_a_list=True)

        return [*super().get_list_display(request), decide]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = context["original"]
        context |= {"title": str(row), "subtitle": None, "buttons": self.buttons(request, row)}
        return super().render_change_form(
            request, context | self.detail_context(request, row), *args, **kwargs
        )

    def detail_context(self, request: HttpRequest, row: M) -> dict[str, Any]:
        return {}

    def fingerprint(self, row: M) -> str:
        """A decision is refused if this has changed since its page was shown."""
        return ""

    def afterword(self, decision: Decision[M], done: Sequence[M]) -> str:
        """What the moderator should know about rows other than the chosen ones."""
        return ""

    def form_for(self, decision: Decision[M], rows: Sequence[M], data: QueryDict | None) -> forms.Form:
        return decision.form(data)

    def may_decide(self, request: HttpRequest, row: M) -> bool:
        return request.user.has_perm(self.decision_permission)

    def buttons(self, request: HttpRequest, row: M, *, in_a_list: bool = False) -> str:
        shown = [each for each in self.decisions if each.in_lists or not in_a_list]
        offered = [each for each in shown if each.applies_to(row) and self.may_decide(request, row)]
        seen = f"&seen={fingerprint}" if (fingerprint := self.fingerprint(row)) else ""
        links = [(each, self.decision_url(request, each, [row.pk]) + seen) for each in offered]
        return render_to_string("admin/moderation/_buttons.html", {"links": links, "row": row})

    def decision_url(self, request: HttpRequest, decision: Decision[M], ids: Sequence[int]) -> str:
        query = urlencode({"ids": ",".join(map(str, ids)), "next": request.get_full_path()})
        return f"{reverse(f'admin:{self._url_name(decision.name)}')}?{query}"

    def decide_view(self, request: HttpRequest, decision: Decision[M]) -> HttpResponse:
        if not (request.user.has_perm(self.decision_permission) and self.has_view_permission(request)):
            raise PermissionDenied
        ids = [each for each in request.GET.get("ids", "").split(",") if self.id_pattern.fullmatch(each)]
        rows = list(self.get_queryset(request).filter(pk__in=ids[:MAX_AT_ONCE]))
        if len(rows) == 1 and request.GET.get("seen") not in (None, self.fingerprint(rows[0])):
            messages.warning(
                request, f"{rows[0]} was changed after you opened the last page. Look at it again."
            )
        form = self.form_for(decision, rows, request.POST if request.method == "POST" else None)
        if form.is_valid():
            rows = self._carry_out(request, decision, rows, form)
        if not rows:
            return redirect(self._way_back(request))
        context = {
            **self.admin_site.each_context(request),
            "title": f"{decision.label}: {rows[0] if len(rows) == 1 else f'{len(rows)} selected'}",
            "opts": self.opts,
            "decision": decision,
            "form": form,
            "rows": [(row, self.fingerprint(row)) for row in rows],
            "row_template": self.row_template,
            "way_back": self._way_back(request),
            "query": urlencode(
                {"ids": ",".join(str(row.pk) for row in rows), "next": self._way_back(request)}
            ),
        }
        return TemplateResponse(request, "admin/moderation/decide.html", context)

    def _carry_out(
        self, request: HttpRequest, decision: Decision[M], rows: list[M], form: forms.Form
    ) -> list[M]:
        """Each row succeeds or fails alone. Returns those worth another try with the same form."""
        done: list[M] = []
        left, wanted = [], [row for row in rows if decision.applies_to(row)]
        for shown in rows:
            try:
                with one_at_a_time():  # before any row, which is the order that publishers lock in
                    row = (
                        self.model._default_manager.select_for_update(no_key=True).filter(pk=shown.pk).first()
                    )
                    if row is None:
                        raise Refusal(f"{shown} no longer exists.", status=404)
                    if done and row in wanted and not decision.applies_to(row):
                        done.append(
                            row
                        )  # An earlier row's decision reached it, as a takedown reaches a twin.
                        continue
                    if request.POST.get(f"seen-{row.pk}", "") != self.fingerprint(row):
                        raise Refusal(f"{row} was changed after you opened this page. Look at it again.")
                    decision.carry_out(row, request.user, **form.cleaned_data)
                done.append(row)
            except Refusal as refusal:
                messages.error(request, str(refusal))
                if refusal.status == 400:
                    left.append(shown.pk)
        if done:
            what = done[0] if len(done) == 1 else f"{len(done)} {self.opts.verbose_name_plural}"
            messages.success(request, f"{decision.done}: {what}.")
            if afterword := self.afterword(decision, done):
                messages.warning(request, afterword)
        return list(self.get_queryset(request).filter(pk__in=left))

    def _way_back(self, request: HttpRequest) -> str:
        wanted = request.GET.get("next", "")
        if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None):
            return wanted
        return reverse(f"admin:{self._url_name('changelist')}")

    def _url_name(self, page: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{page}"


def _start(decision: Decision[M]) -> Callable[..., HttpResponse | None]:
    def action(page: DecidingAdmin[M], request: HttpRequest, selected: QuerySet[M]) -> HttpResponse | None:
        ids = list(selected.values_list("pk", flat=True)[: MAX_AT_ONCE + 1])
        if len(ids) > MAX_AT_ONCE:
            messages.error(request, f"Select at most {MAX_AT_ONCE} at once.")
            return None
        return redirect(page.decision_url(request, decision, ids))

    return action
