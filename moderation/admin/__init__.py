"""The moderators' tool. Importing a module registers its pages."""

from django.contrib import admin

from moderation.admin import (
    accounts,
    brains,
    chat_reports,
    mirror,
    nicknames,
    pets,
    records,
    reports,
    rounds,
    tournaments,
)

__all__ = [
    "accounts",
    "brains",
    "chat_reports",
    "mirror",
    "nicknames",
    "pets",
    "records",
    "reports",
    "rounds",
    "tournaments",
]

admin.site.index_title = "Moderation"
admin.site.enable_nav_sidebar = False
