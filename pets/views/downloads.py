"""A pet's files at addresses that stay the same when it changes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from pets import counting, lineups, renditions
from pets.format import sha256, zip_name
from pets.models import Engagement, Pet
from pets.views.media import file_response
from pets.views.pet import visible_pet


def zip_response(request: HttpRequest, pet: Pet, version: int | None) -> HttpResponse:
    version = min(version or pet.sheet_version, pet.sheet_version)
    response = file_response(
        request,
        lambda: renditions.package_zip(pet, version),
        "application/zip",
        version=pet.sheet_sha256 + sha256(pet.manifest(version)),
        public=False,
    )
    if pet.is_public:
        # Revalidated every time, so that each account's download is seen.
        response["Cache-Control"] = "private, no-cache"
    response["Content-Disposition"] = content_disposition_header(True, zip_name(pet.slug)) or ""
    if request.method == "GET":
        counting.count_request(request, pet, Engagement.Kind.DOWNLOAD)
    return response


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    return zip_response(request, visible_pet(request, slug), 1 if request.GET.get("version") == "1" else None)


@require_safe
@cache_control(private=True, no_store=True)
def manifest(request: HttpRequest, slug: str) -> HttpResponse:
    return HttpResponse(visible_pet(request, slug).manifest(), content_type="application/json")


@require_safe
@cache_control(private=True, no_store=True)
def sheet(request: HttpRequest, slug: str) -> HttpResponse:
    return redirect(visible_pet(request, slug).sheet_url)


def preview_response(request: HttpRequest, pet: Pet) -> HttpResponse:
    version = lineups.pet_preview_version(pet)
    return file_response(
        request, lambda: lineups.pet_preview(pet), "image/png", version=version, public=pet.is_public
    )


def poster_response(request: HttpRequest, pet: Pet) -> HttpResponse:
    version = f"poster {pet.sheet_sha256}"
    return file_response(
        request, lambda: renditions.poster(pet), "image/webp", version=version, public=pet.is_public
    )


@require_safe
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    response = preview_response(request, visible_pet(request, slug))
    patch_vary_headers(response, ["Cookie"])  # which can choose its language
    return response


@require_safe
def poster(request: HttpRequest, slug: str) -> HttpResponse:
    return poster_response(request, visible_pet(request, slug))
