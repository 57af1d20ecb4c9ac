"""Joins style sheets, by putting each in the place of its @import."""

import posixpath
import re
from collections.abc import Callable

REFERENCE = re.compile(r'^@import "([^"]+)";$|url\("(\.[^"]+)"\)', re.MULTILINE)


def join_styles(path: str, read: Callable[[str], str], *, static_url: str) -> str:
    def resolve(found: re.Match[str]) -> str:
        other = posixpath.normpath(f"{posixpath.dirname(path)}/{found[1] or found[2]}")
        return join_styles(other, read, static_url=static_url) if found[1] else f'url("{static_url}{other}")'

    return REFERENCE.sub(resolve, read(path))
