"""Finding pet.json and its sprite sheet among a package's files."""

import posixpath
import unicodedata

from foundation.translation import gettext as _
from pets.format.animations import VERSION_BY_SIZE
from pets.format.containers import Entry, Listing, leaves_package
from pets.format.findings import Findings, quoted
from pets.format.grid import Size, possible_grids
from pets.format.images import read_header
from pets.format.limits import MAX_SHEET_BYTES
from pets.format.manifest import Document, uses_schema

MANIFEST_NAME = "pet.json"
MANIFEST_NAMES = (MANIFEST_NAME, "avatar.json")  # the second is from before Codex called them pets
SHEET_NAME = "spritesheet.webp"

_PICTURES_MEASURED = 20


def _folded(name: str) -> str:
    """Windows and macOS ignore case and Unicode form, so packages made there rely on it."""
    return unicodedata.normalize("NFC", name).casefold()


def _some(names: list[str]) -> str:
    return ", ".join(quoted(name) for name in sorted(names)[:5]) + ", …" * (len(names) > 5)


def find_manifest(listing: Listing, findings: Findings) -> str | None:
    found = (
        [name for name in listing if _folded(posixpath.basename(name)) == each] for each in MANIFEST_NAMES
    )
    names = next(filter(None, found), [])
    if not names:
        message = (
            _("The package has no pet.json; it holds %(files)s. Put pet.json beside the sprite sheet.")
            if listing
            else _("The package has no pet.json; it holds no files. Put pet.json beside the sprite sheet.")
        )
        findings.error("manifest-missing", message % {"files": _some(list(listing))})
        return None
    depth = min(name.count("/") for name in names)
    nearest = [name for name in names if name.count("/") == depth]
    if len(nearest) > 1:
        findings.error(
            "several-pets",
            _("The package holds %(count)s pets (%(files)s); give them one at a time.")
            % {"count": len(nearest), "files": _some(nearest)},
        )
        return None
    return nearest[0]


def stated_sheet_path(document: Document | None, findings: Findings) -> str | None:
    path = document.get("spritesheetPath") if document and not uses_schema(document) else None
    if path is None or path == "":
        return None
    if not isinstance(path, str) or leaves_package(path.strip()):
        findings.error(
            "sheet-path",
            _(
                '"spritesheetPath" is %(value)s; it must be a relative path that stays inside the package, '
                'and not a URL. Put the sheet beside pet.json and write "%(usual)s".'
            )
            % {"value": quoted(path), "usual": SHEET_NAME},
            field="spritesheetPath",
        )
        return None
    return posixpath.normpath(path.strip().replace("\\", "/"))


def find_sheet(listing: Listing, folder: str, stated: str | None, findings: Findings) -> str | None:
    """The file that the manifest names; failing that, the usual name, or the only picture that can be it."""
    folded = {_folded(name): name for name in listing}

    def named(path: str) -> str | None:
        full = posixpath.join(folder, path)
        return full if full in listing else folded.get(_folded(full))

    if stated and (found := named(stated)):
        return found
    inside = f"{folder}/" if folder else ""
    pictures = [
        name for name in listing if name.startswith(inside) and name.lower().endswith((".webp", ".png"))
    ]
    beside = [name for name in pictures if posixpath.dirname(name) == folder]
    unreadable = [name for name in pictures if listing[name].name_is_unreadable]
    # Only a name that is not ASCII can have been garbled.
    garbled = unreadable if stated and not stated.isascii() else []
    found = (
        named(SHEET_NAME)
        or named("spritesheet.png")
        or (beside[0] if len(beside) == 1 and not garbled else _only_sheet(listing, garbled or beside))
    )
    if found is None:
        findings.error(
            "sheet-missing",
            _(
                "The zip stores its file names in a legacy encoding, and %(file)s cannot be told from its "
                'other pictures. Rename it "%(usual)s", in "spritesheetPath" too.'
            )
            % {"file": quoted(stated), "usual": SHEET_NAME}
            if garbled
            else _(
                'The package has no sheet %(file)s; it holds %(files)s. Add the sheet, or name it in "spritesheetPath".'
            )
            % {"file": quoted(stated or SHEET_NAME), "files": _some(list(listing))},
            field="spritesheetPath",
        )
    elif stated:
        findings.warn(
            "sheet-renamed",
            _(
                "The zip stores its file names in a legacy encoding, so %(file)s was found by its size. "
                "An ASCII name works everywhere."
            )
            % {"file": quoted(stated)}
            if found in garbled
            else _(
                '"spritesheetPath" is %(value)s, which is not in the package, so %(file)s was used. Correct the path.'
            )
            % {"value": quoted(stated), "file": quoted(posixpath.basename(found))},
            field="spritesheetPath",
        )
    return found


def _only_sheet(listing: Listing, names: list[str]) -> str | None:
    """The one picture with a sheet's size or, if there is none, the one that might be scaled to it."""
    if len(names) > _PICTURES_MEASURED:
        return None
    sizes = {name: size for name in names if (size := _size_of(listing[name]))}
    exact = [name for name, size in sizes.items() if size in VERSION_BY_SIZE]
    scaled = [
        name for name, size in sizes.items() if any(grid.is_scaled_standard for grid in possible_grids(size))
    ]
    likeliest = exact or scaled or names
    return likeliest[0] if len(likeliest) == 1 else None


def _size_of(entry: Entry) -> Size | None:
    if entry.problem or entry.size > MAX_SHEET_BYTES:
        return None
    try:
        header = read_header(entry.read())
    except OSError:
        return None
    return header.size if header else None
