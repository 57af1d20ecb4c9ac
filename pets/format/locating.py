"""Finding pet.json and its sprite sheet among a package's files."""

import posixpath
import unicodedata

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
_LEGACY_NAMES = "The zip stores its file names in a legacy encoding"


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
        findings.error(
            "manifest-missing",
            f"The package has no pet.json; it holds {_some(list(listing)) or 'no files'}. "
            "Put pet.json beside the sprite sheet.",
        )
        return None
    depth = min(name.count("/") for name in names)
    nearest = [name for name in names if name.count("/") == depth]
    if len(nearest) > 1:
        findings.error(
            "several-pets",
            f"The package holds {len(nearest)} pets ({_some(nearest)}); give them one at a time.",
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
            f'"spritesheetPath" is {quoted(path)}; it must be a relative path that stays inside the package, '
            f'and not a URL. Put the sheet beside pet.json and write "{SHEET_NAME}".',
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
        cause = f"{_LEGACY_NAMES}, and {quoted(stated)} cannot be told from its other pictures. "
        findings.error(
            "sheet-missing",
            f'{cause}Rename it "{SHEET_NAME}", in "spritesheetPath" too.'
            if garbled
            else f"The package has no sheet {quoted(stated or SHEET_NAME)}; it holds {_some(list(listing))}. "
            'Add the sheet, or name it in "spritesheetPath".',
            field="spritesheetPath",
        )
    elif stated:
        findings.warn(
            "sheet-renamed",
            f"{_LEGACY_NAMES}, so {quoted(stated)} was found by its size. An ASCII name works everywhere."
            if found in garbled
            else f'"spritesheetPath" is {quoted(stated)}, which is not in the package, so '
            f"{quoted(posixpath.basename(found))} was used. Correct the path.",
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
