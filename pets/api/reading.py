import math

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Query

from pets import counting
from pets.api.cors import public_read
from pets.api.schemas import DownloadQuery, Error, OnePet, PetPage, PetQuery, describe
from pets.catalogue import SORT_COLUMNS, Filters, find_pets
from pets.models import Engagement, Pet
from pets.views.downloads import zip_response

ZIP_REPLY = {
    "description": "The package",
    "content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}},
}


@public_read("/pets", response={200: PetPage, 400: Error}, summary="List pets")
def list_pets(request: HttpRequest, query: Query[PetQuery]) -> PetPage:
    """Public pets, a page at a time."""
    filters = Filters(
        q=query.q,
        tags=query.tag,
        kind="" if query.kind == "all" else query.kind,
        license=query.license,
        author=query.author,
        move=query.move or "",
        version=query.version,
        uploaded_after=query.uploadedAfter,
        adult=query.content == "all",
    )
    pets = find_pets(filters, query.sort if query.sort in SORT_COLUMNS else "new")
    if query.sort == "random":
        pets = pets.order_by("?")
    total, start = pets.count(), (query.page - 1) * query.pageSize
    shown = list(pets.prefetch_related("publisher")[start : start + query.pageSize]) if start < total else []
    return PetPage(
        pets=[describe(request, pet) for pet in shown],
        page=query.page,
        pageSize=query.pageSize,
        total=total,
        totalPages=math.ceil(total / query.pageSize),
    )


@public_read("/pets/{slug:pet_id}", response={200: OnePet, 404: Error}, summary="Get one pet")
def get_pet(request: HttpRequest, pet_id: str) -> OnePet:
    """With a signed-in session, this counts as that account's view."""
    pet = get_object_or_404(Pet.objects.public(), slug=pet_id)
    if request.method == "GET":
        pet = counting.count_request(request, pet, Engagement.Kind.VIEW)
    return OnePet(pet=describe(request, pet))


@public_read(
    "/pets/{slug:pet_id}/download",
    response={400: Error, 404: Error},
    summary="Download a pet",
    openapi_extra={"responses": {200: ZIP_REPLY}},
)
def download_pet(request: HttpRequest, pet_id: str, query: Query[DownloadQuery]) -> HttpResponse:
    """A zip of `pet.json` and `spritesheet.webp`. `version=1` gives a version 2 pet as nine rows."""
    return zip_response(request, get_object_or_404(Pet.objects.public(), slug=pet_id), query.version)


@public_read(
    "/pets/{slug:pet_id}/share-data",
    response={200: OnePet, 404: Error},
    summary="Get one pet, without counting a view",
)
def get_share_data(request: HttpRequest, pet_id: str) -> OnePet:
    """The `codex-pets` command asks for this before it downloads a pet."""
    return OnePet(pet=describe(request, get_object_or_404(Pet.objects.public(), slug=pet_id)))
