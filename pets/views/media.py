"""Serving pets' images. Storage has no public URL, so that a takedown can take hold."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from pets.files import read_file
from pets.format import sha256
from pets.models import Pet

PUBLIC_HEADERS = {"Cache-Control": "public, max-age=86400", "Access-Control-Allow-Origin": "*"}
PRIVATE_HEADERS = {"Cache-Control": "private, no-store"}


@require_safe
def media(request: HttpRequest, field: str, filename: str) -> HttpResponse:
    """A public file costs one indexed query, and never reads the session."""
    name = f"pets/{field}/{filename}"
    pets = list(Pet.objects.filter(**{field: name}).only("status", "listed", "publisher_id"))
    public = any(pet.is_public if field == "sheet" else pet.is_playable for pet in pets)
    if not public and not any(pet.is_visible_to(request.user) for pet in pets):
        raise Http404
    return file_response(request, lambda: read_file(name), "image/webp", version=name, public=public)


def file_response(
    request: HttpRequest, read: Callable[[], bytes], content_type: str, *, version: str, public: bool
) -> HttpResponse:
    """`version` changes whenever the content does, so that a revalidation need not read it."""
    etag = f'"{sha256(version.encode())[:32]}"'
    try:
        response = get_conditional_response(request, etag) or HttpResponse(read(), content_type=content_type)
    except FileNotFoundError:
        raise Http404 from None
    for header, value in {"ETag": etag, **(PUBLIC_HEADERS if public else PRIVATE_HEADERS)}.items():
        response[header] = value
    return response
