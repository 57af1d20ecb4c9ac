"""The public name of an account. It is part of a URL, and players read it across a battlefield."""

import re

from django.core.exceptions import ValidationError

SHORTEST, LONGEST = 3, 20
RULE = f"{SHORTEST} to {LONGEST} letters, digits, hyphens or underscores"
TAKEN = "That handle is taken. Try another."
RESERVED = {
    "admin",
    "administrator",
    "bot",
    "codex",
    "codexarena",
    "deleted",
    "mod",
    "moderator",
    "staff",
    "support",
}


def validate_handle(handle: str) -> None:
    # ASCII only, so that no handle can pass for another with a look-alike letter.
    if not re.fullmatch(rf"[A-Za-z0-9_-]{{{SHORTEST},{LONGEST}}}", handle):
        raise ValidationError(f"A handle is {RULE}, with no spaces or accents.", code="invalid")
    if not handle[0].isalnum():
        raise ValidationError("A handle starts with a letter or a digit.", code="invalid")


def is_reserved(handle: str) -> bool:
    return re.sub("[_-]", "", handle.lower()) in RESERVED
