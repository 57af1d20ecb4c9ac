# ruff: noqa: N815 (the names are the feed's)
"""The API's shapes, which are the public feed's with some fields added."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from django.urls import reverse
from ninja import Field, Schema
from pydantic import AfterValidator, BaseModel, WithJsonSchema, field_validator
from pydantic_core import PydanticUseDefault

from pets.format import sha256
from pets.format.locating import SHEET_NAME
from pets.links import site_url
from pets.models import Pet
from pets.moves import MOVES
from pets.stats import STAT_NAMES

MAX_PAGE_SIZE = 60


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except OverflowError:
        raise ValueError("the date is out of range") from None


def _known_move(name: str) -> str:
    if name not in MOVES:
        raise ValueError(f"the moves are {', '.join(MOVES)}")
    return name


MoveName = Annotated[str, AfterValidator(_known_move), WithJsonSchema({"type": "string", "enum": [*MOVES]})]


class QueryString(Schema):
    @field_validator("*", mode="before")
    @classmethod
    def blank_is_the_default(cls, value: object) -> object:
        if value == "":
            raise PydanticUseDefault
        return value


class PetQuery(QueryString):
    page: int = Field(1, ge=1, description="A page past the end is empty.")
    pageSize: int = Field(30, ge=1, le=MAX_PAGE_SIZE)
    sort: Literal[
        "new", "popular", "views", "discussed", "random", "overall", "power", "speed", "defense", "stamina"
    ] = Field("new", description="Pets have no comments here, so `discussed` is the same as `new`.")
    q: str = Field(
        "", description="Words that must all occur in the name, id, author, kind, tags or description."
    )
    tag: list[str] = Field([], description="Repeat it to require several.")
    kind: str = Field("", description="`all` is the same as leaving it out.")
    license: str = ""
    author: str = Field("", description="Exactly as in `ownerName`.")
    move: MoveName | None = Field(None, description="The signature move.")
    version: int | None = Field(None, ge=1, le=2, description="The sprite sheet's version.")
    uploadedAfter: Annotated[datetime, AfterValidator(_in_utc)] | None = None
    content: Literal["safe", "all"] = Field("safe", description="`safe` hides the tag `nsfw`.")


class DownloadQuery(QueryString):
    version: int | None = Field(None, ge=1, le=2)


class StatsOut(BaseModel):
    power: int
    speed: int
    defense: int
    stamina: int
    overall: int


class PetOut(BaseModel):
    id: str
    displayName: str
    description: str
    spritesheetPath: str
    spriteVersionNumber: int
    kind: str
    ownerId: str | None = Field(description="Null unless the pet was submitted to this site.")
    ownerHandle: str | None
    ownerName: str = Field(description="The author.")
    uploadedAt: datetime
    viewCount: int
    downloadCount: int
    likeCount: int
    commentCount: int
    tags: list[str]
    spritesheetUrl: str = Field(description="Changes whenever the sheet does.")
    posterUrl: str = Field(description="One still frame.")
    previewUrl: str = Field(description="Idle's six frames, side by side.")
    shareImageUrl: str
    downloadUrl: str = Field(description="Relative to the site.")
    license: str
    licenseAssigned: bool = Field(description="True if an import policy chose the licence, not the author.")
    attribution: str
    upstreamId: str | None = Field(
        description="A mirrored pet's id on its feed; `id` too, unless that was taken."
    )
    manifestSha256: str = Field(description="Of pet.json in the download.")
    spritesheetSha256: str = Field(
        description="Of spritesheet.webp, in the download and at `spritesheetUrl`."
    )
    frame: dict[str, int] | None = Field(
        None, description="As in pet.json, if the pet has a grid of its own."
    )
    animations: dict[str, Any] | None = Field(None, description="As in pet.json, if the pet has its own.")
    stats: StatsOut
    move: MoveName = Field(description="Its signature move, which never changes.")


class OnePet(BaseModel):
    pet: PetOut


class PetPage(BaseModel):
    pets: list[PetOut]
    page: int
    pageSize: int
    total: int
    totalPages: int


class Error(BaseModel):
    error: str


def describe(request: HttpRequest, pet: Pet) -> PetOut:
    site, manifest_hash = site_url(request), sha256(pet.manifest())
    version = f"?v={sha256(f'{manifest_hash}{pet.sheet_sha256}'.encode())[:12]}"
    return PetOut(
        id=pet.slug,
        displayName=pet.name,
        description=pet.description,
        spritesheetPath=SHEET_NAME,
        spriteVersionNumber=pet.sheet_version,
        kind=pet.kind,
        ownerId=str(pet.publisher_id) if pet.publisher_id else None,
        ownerHandle=str(pet.publisher) if pet.publisher_id else None,
        ownerName=pet.credited_author,
        uploadedAt=pet.uploaded_at,
        viewCount=pet.views,
        downloadCount=pet.downloads,
        likeCount=pet.likes,
        commentCount=0,
        tags=pet.tags,
        spritesheetUrl=site + pet.sheet_url,
        posterUrl=site + reverse("pets:poster", args=[pet.slug]) + version,
        previewUrl=site + pet.strip_url,
        shareImageUrl=site + reverse("pets:preview", args=[pet.slug]) + version,
        downloadUrl=f"/api/pets/{pet.slug}/download{version}",
        license=pet.license,
        licenseAssigned=pet.license_is_assigned,
        attribution=pet.attribution or f"{pet.name} by {pet.credited_author}",
        upstreamId=pet.upstream_id or None,
        manifestSha256=manifest_hash,
        spritesheetSha256=pet.sheet_sha256,
        stats=StatsOut(**{name: getattr(pet, name) for name in (*STAT_NAMES, "overall")}),
        move=pet.move,
        **pet.playback,
    )
