from django.contrib import admin

from foundation import admin as foundation
from foundation.admin import M


class ReadOnlyAdmin(foundation.ReadOnlyAdmin[M]):
    """A moderators' list: short pages, and filters by date."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    comparisons = ("", "exact", "gte", "lt")
