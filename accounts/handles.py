"""The public name of an account. It is part of a URL, and players read it across a battlefield."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db.models import Func, Q, Value
from django.db.models.functions import Lower, Replace
from django.db.models.lookups import Exact
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

SHORTEST, LONGEST = 3, 20
LENGTHS = {"shortest": SHORTEST, "longest": LONGEST}
TAKEN = gettext_lazy("That handle is taken, or looks just like one that is. Try another.")
# With I and l, these are all that Unicode lists among a handle's characters. The database needs them spelt out.
_ASCII_LOOK_ALIKES = (("1", "l"), ("0", "o"), ("m", "rn"))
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
    if not handle.isascii():
        raise ValidationError(
            _(
                "A handle’s letters are A to Z, with no accents. A name in any other letters can be your "
                "display name, which you set under Account once you are signed in."
            ),
            code="invalid",
        )
    if not re.fullmatch(rf"[A-Za-z0-9_-]{{{SHORTEST},{LONGEST}}}", handle):
        raise ValidationError(
            _(
                "A handle is %(shortest)s to %(longest)s letters, digits, hyphens or underscores, "
                "with no spaces or accents."
            )
            % LENGTHS,
            code="invalid",
        )
    if not handle[0].isalnum():
        raise ValidationError(_("A handle starts with a letter or a digit."), code="invalid")


def is_reserved(name: str) -> bool:
    plain = re.sub("[ _-]", "", in_ascii(name))
    return plain.lower() in RESERVED or skeleton(plain) in map(skeleton, RESERVED)


def in_ascii(name: str) -> str:
    """Without accents and invisible characters, and with each look-alike of an ASCII letter as that letter."""
    seen = (
        char for char in unicodedata.normalize("NFKD", name) if unicodedata.category(char) not in ("Mn", "Cf")
    )
    return "".join(char if char.isascii() else _look_alike(char) for char in seen)


def _look_alike(char: str) -> str:
    from confusable_homoglyphs import confusables

    found = confusables.is_confusable(char, greedy=True) or [{"homoglyphs": []}]
    letter: str = next((each["c"] for each in found[0]["homoglyphs"] if each["c"].isascii()), char)
    return "I" if letter == "l" and char.isupper() else letter


def skeleton(name: str) -> str:
    """Two names that look alike have the same skeleton, as in Unicode's standard UTS #39."""
    name = in_ascii(name).replace("I", "l").lower()
    for letter, look_alike in _ASCII_LOOK_ALIKES:
        name = name.replace(letter, look_alike)
    return name


def passing_for(name: str) -> Q:
    """The accounts whose handle could be taken for this name."""
    stored: Func = Lower(Replace("handle", Value("I"), Value("l")))
    for letter, look_alike in _ASCII_LOOK_ALIKES:
        stored = Replace(stored, Value(letter), Value(look_alike))
    return Q(Exact(stored, skeleton(name))) | Q(handle__iexact=in_ascii(name))
