from base64 import b64encode
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from foundation.concurrency import Busy
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, visitor
from pets.format import Report, marked_sheet, write_zip, zip_name
from pets.format.animations import BY_NAME, CELL_HEIGHT, CELL_WIDTH, ROWS_BY_VERSION, STATES
from pets.format.limits import size_text
from pets.hatching.artwork import MAX_MEGAPIXELS, MAX_PICTURE_BYTES
from pets.hatching.forms import ArtForm, ConceptForm
from pets.hatching.guides import layout_guide
from pets.hatching.hatchlings import HATCHES, Hatchling, hatch_for, hatchling_of
from pets.hatching.prompts import write_prompts
from pets.image_work import IMAGE_WORK

CONTACT_SHEETS = RateLimit("contact sheets", 120, 600)


@require_http_methods(["GET", "HEAD", "POST"])
def hatch_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        initial = {"name": request.GET.get("name"), "description": request.GET.get("concept")}
        return _page(request, ArtForm(initial=initial), _result(hatchling_of(request)))
    form = ArtForm(request.POST, request.FILES)
    if not form.is_valid():
        problems = [
            _("%(label)s: %(problem)s") % {"label": form[name].label, "problem": message}
            if name in form.fields
            else message
            for name, messages in form.errors.items()
            for message in messages
        ]
        return _page(request, form, {"problems": [{"message": problem} for problem in problems]}, 400)
    try:
        report = hatch_for(request, form.art(), form.details(), mirror=form.cleaned_data["mirror"]).report
    except Refusal as refusal:
        return _page(request, form, {"problems": [{"message": str(refusal)}]}, refusal.status)
    if not report.ok:
        return _page(request, form, {"problems": report.errors, "marked_sheet": _marked(report)}, 400)
    return redirect(reverse("hatching:hatch") + "#check")


def _page(request: HttpRequest, art_form: ArtForm, result: dict[str, Any], status: int = 200) -> HttpResponse:
    concept_form = ConceptForm(request.GET if "concept" in request.GET else None, auto_id="concept_%s")
    prompts = []
    if concept_form.is_valid():
        try:
            prompts = write_prompts(**concept_form.cleaned_data)
        except Refusal as refusal:
            concept_form.add_error("concept", str(refusal))
    context = {
        "concept_form": concept_form,
        "prompts": prompts,
        "art_form": art_form,
        "states": STATES,
        "cell": {"width": CELL_WIDTH, "height": CELL_HEIGHT},
        "limits": {
            "picture_bytes": MAX_PICTURE_BYTES,
            "total_bytes": settings.MAX_REQUEST_BYTES,
            "picture": size_text(MAX_PICTURE_BYTES),
            "total": size_text(settings.MAX_REQUEST_BYTES),
            "megapixels": MAX_MEGAPIXELS,
            "hatches": HATCHES.allowed,
            "minutes": HATCHES.seconds // 60,
        },
    }
    return render(request, "hatch/hatch.html", context | result, status=status)


def _result(hatchling: Hatchling | None) -> dict[str, Any]:
    if hatchling is None:
        return {}
    return {
        "hatchling": hatchling,
        "rows": ROWS_BY_VERSION[hatchling.about["spriteVersionNumber"]],
        "sheet_url": f"{reverse('hatching:spritesheet')}?v={hatchling.revision}",
        "zip_name": zip_name(hatchling.about["id"]),
    }


def _marked(report: Report) -> str | None:
    """Inline, because a package that failed is not kept."""
    picture = None
    with suppress(Busy):  # The findings say enough without it.
        picture = IMAGE_WORK.run(marked_sheet, report.sheet_bytes or b"", report.errors, report.warnings)
    return f"data:image/webp;base64,{b64encode(picture).decode()}" if picture else None


@require_safe
@cache_control(public=True, max_age=86400)
def guide(request: HttpRequest, state: str) -> HttpResponse:
    if state not in BY_NAME:
        raise Http404
    return HttpResponse(layout_guide(BY_NAME[state]), content_type="image/png")


def _hatchling(request: HttpRequest) -> Hatchling:
    if hatchling := hatchling_of(request):
        return hatchling
    raise Refusal(
        _("This browser has no hatched pet: it was submitted, or has expired. Hatch it again."), status=404
    )


@require_safe
@never_cache
def spritesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_hatchling(request).sheet, content_type="image/webp")


@require_safe
@never_cache
def contact_sheet(request: HttpRequest) -> HttpResponse:
    CONTACT_SHEETS.spend(visitor(request))
    hatchling = _hatchling(request)
    picture = IMAGE_WORK.run(marked_sheet, hatchling.sheet, (), hatchling.warnings)
    return HttpResponse(picture, content_type="image/webp")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    hatchling = _hatchling(request)
    disposition = content_disposition_header(as_attachment=True, filename=zip_name(hatchling.about["id"]))
    return HttpResponse(
        write_zip(hatchling.manifest, hatchling.sheet),
        content_type="application/zip",
        headers={"Content-Disposition": disposition},
    )
