from typing import TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

M = TypeVar("M", bound=Model)


def is_own_filter(
    page: admin.ModelAdmin[M], lookup: str, comparisons: tuple[str, ...] = ("", "exact")
) -> bool:
    column, _, comparison = lookup.partition("__")
    offered = [getattr(each, "parameter_name", each) for each in page.list_filter]
    return column in offered and comparison in comparisons


class ReadOnlyAdmin(admin.ModelAdmin[M]):
    """Not even a superuser edits these rows by hand, which would skip the ledger or the audit trail."""

    comparisons: tuple[str, ...] = ("", "exact")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the page's own filters. By default any column will do, which would spell out a secret."""
        return is_own_filter(self, lookup, self.comparisons) and value.isprintable()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False
