"""Finding pet.json and its sprite sheet among a package's files."""

import posixpath
import unicodedata

from pets.format.containers import Listing, leaves_package
from pets.format.findings import Findings, quoted
from pets.format.manifest import Document, uses_schema

MANIFEST_NAME = "pet.json"
SHEET_NAME = "spritesheet.webp"


def _folded(name: str) -> str:
    """Windows and macOS ignore case and Unicode form, so packages made there rely on it."""
    return unicodedata.normalize("NFC", name).casefold()


def _some(names: list[str]) -> str:
    return ", ".join(quoted(name) for name in sorted(names)[:5]) + ", …" * (len(names) > 5)


def find_manifest(listing: Listing, findings: Findings) -> str | None:
    names = [name for name in listing if _folded(posixpath.basename(name)) == MANIFEST_NAME]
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
    """The file that the manifest names; failing that, the usual name or the only image beside it."""
    folded = {_folded(name): name for name in listing}

    def named(path: str) -> str | None:
        full = posixpath.join(folder, path)
        return full if full in listing else folded.get(_folded(full))

    if stated and (found := named(stated)):
        return found
    pictures = [
        name
        for name in listing
        if posixpath.dirname(name) == folder and name.lower().endswith((".webp", ".png"))
    ]
    found = named(SHEET_NAME) or named("spritesheet.png") or (pictures[0] if len(pictures) == 1 else None)
    if found is None:
        findings.error(
            "sheet-missing",
            f"The package has no sheet {quoted(stated or SHEET_NAME)}; it holds {_some(list(listing))}. "
            'Add the sheet, or name it in "spritesheetPath".',
            field="spritesheetPath",
        )
    elif stated:
        findings.warn(
            "sheet-renamed",
            f'"spritesheetPath" is {quoted(stated)}, which is not in the package, so '
            f"{quoted(posixpath.basename(found))} was used. Correct the path.",
            field="spritesheetPath",
        )
    return found
