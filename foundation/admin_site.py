"""The admin site. Django trusts staff to send only what its pages offer, so this checks every request first."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import ERROR_FLAG, IGNORED_PARAMS, PAGE_VAR
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import DataError
from django.http import Http404, HttpRequest

from foundation.admin import ReadOnlyAdmin, is_own_filter
from foundation.errors import Refusal

MAX_SEARCH = 200


class CheckedAdminSite(admin.AdminSite):
    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            _check_text(request)
            try:
                page = getattr(view, "__self__", None)
                if isinstance(page, admin.ModelAdmin) and view == page.changelist_view:
                    _check_list(request, page)
                if "content_type_id" in kwargs:
                    self._check_view_on_site(request, kwargs["content_type_id"])
                return view(request, *args, **kwargs)
            except (ValidationError, OverflowError, DataError) as error:
                raise Refusal(
                    "An id, a number or a date in that request is not one that can exist."
                ) from error

        return super().admin_view(checked, cacheable)

    def _check_view_on_site(self, request: HttpRequest, content_type_id: str) -> None:
        """Django would redirect to the address of any row, and a draft's address is a secret."""
        viewable = [model for model, page in self._registry.items() if page.has_view_permission(request)]
        ids = [str(each.pk) for each in ContentType.objects.get_for_models(*viewable).values()]
        if str(content_type_id) not in ids:
            raise Http404


def _check_text(request: HttpRequest) -> None:
    values = [value for sent in (request.GET, request.POST) for _, values in sent.lists() for value in values]
    if any("\0" in text for text in (request.path, *values)):
        raise Refusal("The request contains a null character. Remove it, and try again.")
    if any(len(request.GET.get(name, "")) > MAX_SEARCH for name in ("q", "term")):
        raise Refusal(f"A search may have at most {MAX_SEARCH} characters.")


def _check_list(request: HttpRequest, page: "admin.ModelAdmin[Any]") -> None:
    for selected in request.POST.getlist(ACTION_CHECKBOX_NAME):
        page.opts.pk.run_validators(page.opts.pk.to_python(selected))
    if isinstance(page, ReadOnlyAdmin):
        return  # it checks its filters itself
    for lookup in request.GET.keys() - {*IGNORED_PARAMS, PAGE_VAR, ERROR_FLAG}:
        if not is_own_filter(page, lookup):
            raise Refusal("This list has no such filter.")
