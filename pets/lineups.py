"""Link previews that show several pets. Each is drawn on its first request, and kept until its content changes.

Any app can have one. It describes the picture as a `Lineup`, and its view returns `lineup_response`.
The page passes that view's path to templates/site/_link_preview.html as `picture`. Each language has
its own picture, so describe it in the request's language.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core.files.storage import default_storage
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import get_language

from foundation.ratelimit import RateLimit, client_network
from pets.files import delete_files_other_than, read_file, write_file
from pets.format import sha256
from pets.format.lettering import drawable
from pets.format.lineup import Lineup, draw_lineup
from pets.image_work import IMAGE_WORK
from pets.models import Pet, StoredLineup
from pets.renditions import made_once, preview_design, preview_drawing, preview_image, site_brand
from pets.views.media import file_response

FOLDER = "lineups"
MOST_KEPT = 5000
PETS_KEPT = timedelta(days=30)
LONGEST_NAME_IN_A_TITLE = 24
# Only drawing counts. A chat app fetches for all of its users from a few addresses.
DRAWINGS_FOR_AN_ADDRESS = RateLimit("new link previews", allowed=120, seconds=600)
DRAWINGS_OF_A_SUBJECT = RateLimit("changes to this link preview", allowed=12, seconds=600)


def sheet_of(pet: Pet | None) -> str | None:
    """What a `Figure` may show of a pet. A preview appears unasked, so it never shows one tagged nsfw."""
    return pet.sheet.name if pet and pet.is_playable and not pet.adult else None


def name_in_title(name: str, otherwise: str) -> str:
    """Short enough to leave room for the rest of the title, and in letters that can be drawn."""
    name = drawable(name) or otherwise
    return (
        name if len(name) <= LONGEST_NAME_IN_A_TITLE else f"{name[: LONGEST_NAME_IN_A_TITLE - 1].rstrip()}…"
    )


def lineup_response(request: HttpRequest, subject: str, lineup: Lineup, *, keep: timedelta) -> HttpResponse:
    """`subject`, such as "round-1a2b", names what the link leads to. Nothing in `lineup` may come from the request."""
    subject = _in_this_language(subject)
    content_hash = sha256(f"{preview_design()} {get_language()} {lineup!r}".encode())

    def draw() -> bytes:
        DRAWINGS_FOR_AN_ADDRESS.spend(client_network(request))
        DRAWINGS_OF_A_SUBJECT.spend(subject)
        sheets = {figure.sheet: read_file(figure.sheet) for figure in lineup.figures if figure.sheet}
        return IMAGE_WORK.run(draw_lineup, lineup, sheets.__getitem__, site_brand())

    response = file_response(
        request,
        lambda: _kept(subject, content_hash, draw, keep),
        "image/png",
        version=content_hash,
        public=False,
    )
    # Revalidated every time, so that a takedown or a closed account shows at once.
    response["Cache-Control"] = "private, no-cache"
    return response


def pet_preview_version(pet: Pet) -> str:
    return f"preview {preview_design()} {get_language()} {pet.sheet_sha256} {pet.name} {pet.author}"


def pet_preview(pet: Pet) -> bytes:
    """In the current language."""
    if get_language() == settings.LANGUAGE_CODE:
        return preview_image(pet)
    return _kept(
        _in_this_language(f"pet-{pet.pk}"),
        sha256(pet_preview_version(pet).encode()),
        lambda: IMAGE_WORK.run(preview_drawing(pet), read_file(pet.sheet.name)),
        PETS_KEPT,
    )


def _in_this_language(subject: str) -> str:
    return subject if get_language() == settings.LANGUAGE_CODE else f"{subject}-{get_language()}"


def _kept(subject: str, content_hash: str, draw: Callable[[], bytes], keep: timedelta) -> bytes:
    def read() -> bytes:
        stored = StoredLineup.objects.filter(subject=subject, content_hash=content_hash).first()
        return read_file(stored.file.name if stored else None)

    def make() -> bytes:
        picture = draw()
        _store(subject, content_hash, picture, keep)
        return picture

    return made_once(read, make)


def _store(subject: str, content_hash: str, picture: bytes, keep: timedelta) -> None:
    replaced = StoredLineup.objects.filter(subject=subject).first()
    name = write_file(f"{FOLDER}/{subject}-{content_hash[:16]}.png", picture)
    now = timezone.now()
    fields = {"content_hash": content_hash, "file": name, "drawn_at": now, "expires_at": now + keep}
    StoredLineup.objects.update_or_create(subject=subject, defaults=fields)
    if replaced and replaced.file.name and replaced.file.name != name:
        with suppress(FileNotFoundError):
            default_storage.delete(replaced.file.name)


def delete_old_lineups() -> int:
    """Forget the expired pictures and all but the newest `MOST_KEPT`. Returns how many files were deleted."""
    stored = StoredLineup.objects
    stored.filter(expires_at__lt=timezone.now()).delete()
    stored.exclude(pk__in=stored.order_by("-drawn_at").values("pk")[:MOST_KEPT]).delete()
    return delete_files_other_than(FOLDER, stored.values_list("file", flat=True))
