"""The two pictures of a draft. Both are drawn afresh, so an upload's own bytes are never served."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from foundation.ratelimit import RateLimit, visitor
from pets.format import Options, Report, battle_sheet, marked_sheet
from pets.image_work import IMAGE_WORK
from pets.submissions import checking, drafts

PICTURES = RateLimit("previews", 240, 600)


@login_required
@require_safe
@IMAGE_WORK.take()
def animated(request: HttpRequest, key: str) -> HttpResponse:
    sheet = checking.playable_sheet(_report(request, key))
    return _picture(IMAGE_WORK.run(battle_sheet, sheet.webp) if sheet else None)


@login_required
@require_safe
@IMAGE_WORK.take()
def marked(request: HttpRequest, key: str) -> HttpResponse:
    report = _report(request, key)
    return _picture(IMAGE_WORK.run(marked_sheet, report.sheet_bytes or b"", report.errors, report.warnings))


def _report(request: HttpRequest, key: str) -> Report:
    PICTURES.spend(visitor(request))
    return drafts.files_of(drafts.peek(request, key)).validate(Options(repair=True))


def _picture(webp: bytes | None) -> HttpResponse:
    if webp is None:
        raise Http404
    # A draft's files never change: another upload makes another draft.
    return HttpResponse(webp, content_type="image/webp", headers={"Cache-Control": "private, max-age=3600"})
