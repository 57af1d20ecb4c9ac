"""A pet's pictures, at the addresses where the feed serves them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from pets.api.cors import Operation, public_read
from pets.api.schemas import Error
from pets.files import read_file
from pets.models import Pet
from pets.views.downloads import poster_response, preview_response
from pets.views.media import file_response


def _picture(name: str, content_type: str, summary: str) -> Callable[[Operation], Operation]:
    content: dict[str, Any] = {content_type: {"schema": {"type": "string", "format": "binary"}}}
    return public_read(
        f"/pets/{{slug:pet_id}}/{name}",
        response={404: Error},
        summary=summary,
        openapi_extra={"responses": {200: {"description": "The picture", "content": content}}},
    )


@_picture("spritesheet", "image/webp", "Get the full sprite sheet")
def get_spritesheet(request: HttpRequest, pet_id: str) -> HttpResponse:
    return _revalidated(_stored(request, _public(pet_id).sheet.name))


@_picture("preview", "image/webp", "Get idle's six frames, side by side")
def get_preview(request: HttpRequest, pet_id: str) -> HttpResponse:
    return _revalidated(_stored(request, _public(pet_id).strip.name))


@_picture("poster", "image/webp", "Get one still frame")
def get_poster(request: HttpRequest, pet_id: str) -> HttpResponse:
    return _revalidated(poster_response(request, _public(pet_id)))


@_picture("share-image", "image/png", "Get the 1200×630 link preview")
def get_share_image(request: HttpRequest, pet_id: str) -> HttpResponse:
    return _revalidated(preview_response(request, _public(pet_id)))


def _public(pet_id: str) -> Pet:
    return get_object_or_404(Pet.objects.public(), slug=pet_id)


def _stored(request: HttpRequest, name: str | None) -> HttpResponse:
    return file_response(request, lambda: read_file(name), "image/webp", version=name or "", public=True)


def _revalidated(response: HttpResponse) -> HttpResponse:
    """These addresses stay the same when the art is replaced, so a cache must ask each time."""
    response["Cache-Control"] = "no-cache"
    return response
