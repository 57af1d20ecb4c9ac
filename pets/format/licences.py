"""The licences that a pet may have, and what each means for publishing it."""

import re
import unicodedata
from dataclasses import dataclass

from foundation.translation import gettext as _
from foundation.translation import gettext_noop


@dataclass(frozen=True)
class Licence:
    id: str
    english_name: str
    english_summary: str
    url: str = ""
    publishes: bool = True
    needs_attribution: bool = False

    @property
    def name(self) -> str:
        return _(self.english_name)

    @property
    def summary(self) -> str:
        return _(self.english_summary)


CC0 = Licence(
    "CC0-1.0",
    "CC0 1.0",
    gettext_noop("Anyone may use it for anything, without credit."),
    "https://creativecommons.org/publicdomain/zero/1.0/",
)
CC_BY = Licence(
    "CC-BY-4.0",
    "CC BY 4.0",
    gettext_noop("Anyone may use it, with credit to the author."),
    "https://creativecommons.org/licenses/by/4.0/",
)
CC_BY_SA = Licence(
    "CC-BY-SA-4.0",
    "CC BY-SA 4.0",
    gettext_noop("Anyone may use it, with credit, and must share changes on the same terms."),
    "https://creativecommons.org/licenses/by-sa/4.0/",
)
MIT = Licence(
    "MIT",
    "MIT",
    gettext_noop("Anyone may use it, keeping the copyright notice."),
    "https://opensource.org/license/mit",
)
CUSTOM = Licence(
    "Custom-free-use",
    gettext_noop("Custom free use"),
    gettext_noop("Free to use on the terms of its attribution text."),
    needs_attribution=True,
)
UNKNOWN = Licence(
    "Unknown-private-review",
    gettext_noop("Unknown (private review)"),
    gettext_noop("Hidden until a moderator confirms where it came from."),
    publishes=False,
)

LICENCES = {licence.id: licence for licence in (CC0, CC_BY, CC_BY_SA, MIT, CUSTOM, UNKNOWN)}

_FILLER = {"the", "license", "licence", "licensed", "international", "universal", "version", "v"}
_ABBREVIATIONS = (
    ("creativecommons", "cc"),
    ("attribution", "by"),
    ("sharealike", "sa"),
    ("zero", "0"),
)


def _spelling(text: str) -> str:
    words = re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).lower())
    key = "".join(word for word in words if word not in _FILLER)
    for long, short in _ABBREVIATIONS:
        key = key.replace(long, short)
    return key


# "CC BY" alone is not here: it names no version, and a licence is not ours to guess.
_BY_SPELLING = {_spelling(licence_id): licence for licence_id, licence in LICENCES.items()} | {
    "cc0": CC0,
    "ccby4": CC_BY,
    "ccbysa4": CC_BY_SA,
}


def find_licence(text: str) -> Licence | None:
    """The licence that `text` names, in any plain respelling such as "cc by 4.0" or "MIT License"."""
    return _BY_SPELLING.get(_spelling(text))


def publishes(licence_id: str) -> bool:
    """Whether a pet may go public under this licence with no moderator's word. No licence ("") may not."""
    return licence_id in LICENCES and LICENCES[licence_id].publishes
