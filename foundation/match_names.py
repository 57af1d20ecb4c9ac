"""A match's name is stored in English, by its tournament and by its room."""

import re

from django.utils.translation import gettext, gettext_noop

NAMES = (
    gettext_noop("Final"),
    gettext_noop("Semi-final %(number)s"),
    gettext_noop("Quarter-final %(number)s"),
    gettext_noop("Match %(number)s"),
    gettext_noop("Heat %(number)s"),
    gettext_noop("Stage %(stage)s, match %(number)s"),
)


def match_title(name: str) -> str:
    """In the current language."""
    for each in NAMES:
        if numbers := re.fullmatch(re.sub(r"%\((\w+)\)s", r"(?P<\1>[0-9]+)", each), name):
            return gettext(each) % numbers.groupdict()
    return name
