"""Numbers, lists and libraries' complaints as they stand in a message, in its reader's language."""

from collections.abc import Iterable
from functools import reduce

from foundation.translation import gettext as _
from foundation.translation import gettext_noop

# What `json` and pydantic say about a pet.json. Anything else that they say is shown in English.
LIBRARY_MESSAGES = (
    gettext_noop("Expecting value"),
    gettext_noop("Expecting ',' delimiter"),
    gettext_noop("Expecting ':' delimiter"),
    gettext_noop("Expecting property name enclosed in double quotes"),
    gettext_noop("Extra data"),
    gettext_noop("Illegal trailing comma before end of array"),
    gettext_noop("Illegal trailing comma before end of object"),
    gettext_noop("Invalid control character"),
    gettext_noop("Invalid \\escape"),
    gettext_noop("Unterminated string starting"),
    gettext_noop("Field required"),
    gettext_noop("Input should be a valid boolean"),
    gettext_noop("Input should be a valid boolean, unable to interpret input"),
    gettext_noop("Input should be a valid integer"),
    gettext_noop("Input should be a valid integer, got a number with a fractional part"),
    gettext_noop("Input should be a valid integer, unable to parse string as an integer"),
    gettext_noop("Input should be a valid list"),
    gettext_noop("Input should be a valid string"),
    gettext_noop("Input should be greater than 0"),
    gettext_noop("Input should be greater than or equal to 0"),
    gettext_noop("Input should be less than or equal to 60"),
    gettext_noop("List should have at least 1 item after validation, not 0"),
)


def library_message(message: str) -> str:
    return _(message) if message in LIBRARY_MESSAGES else message


def grouped(count: int) -> str:
    """Such as 12,345."""
    return reduce(
        lambda thousands, units: _("%(thousands)s,%(units)s") % {"thousands": thousands, "units": units},
        f"{count:,}".split(","),
    )


def percentage(share: float) -> str:
    """Such as 97.5%."""
    whole, tenths = f"{share * 100:.1f}".split(".")
    return _("%(whole)s.%(tenths)s%%") % {"whole": whole, "tenths": tenths}


def listed(items: Iterable[object]) -> str:
    """Such as "1, 2, 3". There must be at least one."""
    return reduce(
        lambda earlier, item: _("%(earlier)s, %(item)s") % {"earlier": earlier, "item": item}, map(str, items)
    )
