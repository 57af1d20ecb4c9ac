"""A visitor's hatched pet, kept as a draft for a day, or until they submit it or hatch another."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from foundation.concurrency import Busy
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, visitor
from pets.format import Finding, sha256
from pets.hatching.hatch import Details, Hatched, hatch
from pets.image_work import IMAGE_WORK
from pets.submissions import drafts

HATCHES = RateLimit("hatches", 20, 600)


@dataclass(frozen=True)
class Hatchling:
    manifest: bytes
    sheet: bytes
    submit_url: str
    notes: list[str]
    warnings: list[Finding]

    @property
    def about(self) -> dict[str, Any]:
        return dict(json.loads(self.manifest))

    @property
    def revision(self) -> str:
        return sha256(self.sheet)[:12]


def hatch_for(
    request: HttpRequest, art: bytes | Mapping[str, bytes], details: Details, *, mirror: bool
) -> Hatched:
    """Hatch within the site's limits, and keep the result if it is valid."""
    HATCHES.spend(visitor(request))
    try:
        hatched = IMAGE_WORK.run(hatch, art, details, mirror=mirror)
    except Busy:
        raise Refusal(_("Many pets are hatching just now. Try again in a minute."), status=503) from None
    if hatched.report.ok:
        warnings = [finding.as_json() for finding in hatched.report.warnings]
        drafts.hold(request, *hatched.report.files, notes={"notes": hatched.notes, "warnings": warnings})
    return hatched


def hatchling_of(request: HttpRequest) -> Hatchling | None:
    draft = drafts.claim(request, drafts.last_held_key(request))
    if not draft or not (kept := draft.notes):
        return None
    warnings = [Finding(**finding) for finding in kept["warnings"]]
    return Hatchling(
        bytes(draft.manifest), bytes(draft.sheet), draft.get_absolute_url(), kept["notes"], warnings
    )
