"""Publishing by API, with a personal token."""

from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from ninja import Field, File, Form, Schema, Status, UploadedFile
from ninja.security import HttpBearer

from foundation.errors import Refusal
from pets.api import api, router
from pets.api.schemas import PetOut, describe
from pets.format import Credits, Finding, Options
from pets.image_work import IMAGE_WORK
from pets.links import site_url
from pets.models import Pet
from pets.submissions import checking, publishing, tokens, uploads
from pets.submissions.forms import HASH_FIELDS
from pets.submissions.models import ApiToken


class Unauthorised(Refusal):
    pass


@api.exception_handler(Unauthorised)
def unauthorised(request: HttpRequest, refusal: Unauthorised) -> HttpResponse:
    response = api.create_response(request, {"error": str(refusal)}, status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


class PersonalToken(HttpBearer):
    scope, made_at = ApiToken.Scope.PETS, "/submissions/tokens"

    def __call__(self, request: HttpRequest) -> Any:
        if owner := super().__call__(request):
            return owner
        raise Unauthorised(
            f"The token is missing, wrong or revoked, or is not for {self.scope}. Make one at {self.made_at}, "
            "and send it as “Authorization: Bearer TOKEN”."
        )

    def authenticate(self, request: HttpRequest, token: str) -> AbstractBaseUser | None:
        return tokens.owner_of(token.strip(), self.scope)


class Declaration(Schema):
    # The hashes are required, but checked with the package so that every problem comes in one reply.
    manifest_sha256: str = Field("", description="Required. Of pet.json's raw bytes, inside a zip too.")
    spritesheet_sha256: str = Field("", description="Required. Of the sheet's raw bytes, inside a zip too.")
    license: str = Field(
        "", description="Overrides pet.json's. With none at all, a moderator reviews the pet."
    )
    author: str = Field("", description="Overrides pet.json's.")
    attribution: str = Field("", description="Overrides pet.json's. Custom-free-use needs one.")
    remove_attribution: bool = Field(False, description="When replacing, takes the present one away.")


class Accepted(Schema):
    pet: PetOut
    status: str
    url: str
    warnings: list[dict[str, Any]]


class Refused(Schema):
    error: str
    errors: list[dict[str, Any]] = []
    warnings: list[dict[str, Any]] = []
    url: str | None = Field(None, description="The pet that already has this sheet, if you may see it.")


_REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 429), Refused)
_OPERATION: dict[str, Any] = {"auth": PersonalToken(), "tags": ["publishing"]}


@router.post("/pets", response={201: Accepted, **_REFUSALS}, **_OPERATION)
def publish_pet(
    request: HttpRequest,
    declared: Form[Declaration],
    manifest: File[UploadedFile | None] = None,
    spritesheet: File[UploadedFile | None] = None,
    package: File[UploadedFile | None] = None,
) -> Status[Any]:
    """Send `manifest` and `spritesheet`, or a zip as `package`."""
    return _publish(request, declared, {"manifest": manifest, "sheet": spritesheet, "archive": package})


@router.post("/pets/{slug:slug}/replace", response={200: Accepted, **_REFUSALS}, **_OPERATION)
def replace_pet(
    request: HttpRequest,
    slug: str,
    declared: Form[Declaration],
    manifest: File[UploadedFile | None] = None,
    spritesheet: File[UploadedFile | None] = None,
    package: File[UploadedFile | None] = None,
) -> Status[Any]:
    """Give your own pet another package. It keeps its id, its counts and its owners.

    Send only `manifest` or only `spritesheet`, with its hash, to keep the other file. Send neither to
    change only the credits, or to bring a withdrawn pet back.
    """
    pet = publishing.changeable_pet(slug, _publisher(request))
    return _publish(request, declared, {"manifest": manifest, "sheet": spritesheet, "archive": package}, pet)


@router.post("/pets/{slug:slug}/withdraw", response={200: Accepted, **_REFUSALS}, **_OPERATION)
def withdraw_pet(request: HttpRequest, slug: str) -> dict[str, Any]:
    """Take your own pet off the site. Replacing it brings it back."""
    publisher = _publisher(request)
    return _accepted(request, publishing.withdraw(publishing.changeable_pet(slug, publisher), publisher))


def _publisher(request: HttpRequest) -> AbstractBaseUser:
    owner: AbstractBaseUser = request.auth  # type: ignore[attr-defined]
    return owner


@IMAGE_WORK.take()
def _publish(
    request: HttpRequest,
    declared: Declaration,
    parts: dict[uploads.Role, UploadedFile | None],
    replacing: Pet | None = None,
) -> Status[Any]:
    files, unusable = uploads.receive((role, part) for role, part in parts.items() if part is not None)
    overrides = Credits(declared.license, declared.author, declared.attribution)
    hashes = {name: getattr(declared, name).strip() for name in HASH_FIELDS}
    options = Options(**hashes, overrides=overrides)
    required = list(hashes)
    if replacing:
        required = [name for name, role in HASH_FIELDS.items() if files.has(role)]
        files = files.over(publishing.present_files(replacing))
    if unusable:
        verdict = checking.Verdict(tuple(unusable))
    else:
        verdict = checking.check(
            files, _publisher(request), options, replacing, remove_attribution=declared.remove_attribution
        )
    errors = [*verdict.errors, *(_undeclared(name) for name in required if not hashes[name])]
    if errors or verdict.package is None:
        return Status(verdict.http_status, _refused(request, errors, verdict))
    pet = publishing.publish(
        verdict.package, _publisher(request), options, verdict.warnings, replacing, verdict.stated
    )
    return Status(200 if replacing else 201, _accepted(request, pet))


def _undeclared(name: str) -> Finding:
    return Finding(
        "hash-missing", f"{name} is missing. Declare the SHA-256 of the file's raw bytes.", field=name
    )


def _accepted(request: HttpRequest, pet: Pet) -> dict[str, Any]:
    url = site_url(request) + pet.get_absolute_url()
    return {"pet": describe(request, pet), "status": pet.status, "url": url, "warnings": pet.findings}


def _refused(request: HttpRequest, errors: list[Finding], verdict: checking.Verdict) -> dict[str, Any]:
    return {
        "error": errors[0].message if len(errors) == 1 else f"The package has {len(errors)} problems.",
        "errors": [each.as_json() for each in errors],
        "warnings": [each.as_json() for each in verdict.warnings],
        "url": verdict.twin and site_url(request) + verdict.twin.get_absolute_url(),
    }
