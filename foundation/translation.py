"""Django's catalogue, for code that also runs without Django: the validator, Hatch, and any job of a helper process."""

import gettext as catalogues
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import ParamSpec, TypeVar

from foundation.assets import LOCALE_DIR

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_of_the_job: ContextVar[str | None] = ContextVar("language", default=None)
current_language: Callable[[], str | None] = _of_the_job.get
"""Once Django has started, this is its `get_language`."""


def gettext(message: str) -> str:
    return _catalogue(current_language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(current_language()).ngettext(singular, plural, count)


def gettext_noop(message: str) -> str:
    """Marks a constant, which is given to `gettext` when it is shown."""
    return message


def in_language(
    language: str | None, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """For a helper process, which does one job at a time."""
    _of_the_job.set(language)
    return job(*args, **kwargs)


@cache
def _catalogue(language: str | None) -> catalogues.NullTranslations:
    for folder in LOCALE_DIR.iterdir():
        if folder.name.lower().replace("_", "-") == language:
            with (folder / "LC_MESSAGES/django.mo").open("rb") as file:
                return catalogues.GNUTranslations(file)
    return catalogues.NullTranslations()
