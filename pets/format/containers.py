"""The files of a package, whether they sit in a folder or a zip. Nothing is ever unpacked to disk."""

import io
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from foundation.translation import gettext as _
from pets.format.findings import Finding, Findings, quoted
from pets.format.images import read_header
from pets.format.limits import MAX_PACKAGE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, size_text
from pets.format.wording import grouped

_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    RuntimeError,
    OverflowError,
)
_FOLDERS_SEARCHED = 200
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# A colon alone makes no URL: macOS stores a slash in a folder's name as one.
_OUTSIDE = re.compile(r"/|~/|[a-z][a-z0-9+.-]*:/|(?:data|blob|file|https?|javascript):", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """A file that has not been read yet. `read` raises OSError when it cannot be.

    `problem` is why it must not be read. It matters only if the file turns out to be one of the pet's two.
    """

    size: int
    read: Callable[[], bytes]
    problem: Finding | None = None
    name_is_unreadable: bool = False


Listing = dict[str, Entry]


def leaves_package(path: str) -> bool:
    """Whether a path is absolute, a URL, or climbs."""
    path = path.replace("\\", "/")
    return bool(_OUTSIDE.match(path)) or ".." in path.split("/")


def is_clutter(name: str) -> bool:
    return any(part == "__MACOSX" or part.startswith("._") for part in name.split("/"))


def list_folder(folder: Path) -> Listing:
    """Regular files inside `folder`. A link that leads out of it is not part of the package."""
    root = folder.resolve()
    listing = {}
    for parent, folders, names in islice(os.walk(root), _FOLDERS_SEARCHED):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for path in (Path(parent, name) for name in names):
            name = path.relative_to(root).as_posix()
            if not is_clutter(name) and path.is_file() and path.resolve().is_relative_to(root):
                listing[name] = Entry(path.stat().st_size, path.read_bytes)
    return listing


def report_oversized_package(size: int, findings: Findings, *, limit: int = MAX_PACKAGE_BYTES) -> None:
    findings.error(
        "package-too-large",
        _("The zip is %(size)s; the limit is %(limit)s. Zip only pet.json and the sprite sheet.")
        % {"size": size_text(size), "limit": size_text(limit)},
    )


def list_zip(data: bytes, findings: Findings) -> Listing | None:
    if read_header(data):
        findings.error(
            "manifest-missing",
            _(
                "The file is a picture, not a package. "
                "Give a folder or zip that holds it and its pet.json, or let Hatch make one."
            ),
        )
        return None
    if len(data) > MAX_ZIP_BYTES:
        report_oversized_package(len(data), findings, limit=MAX_ZIP_BYTES)
        return None
    # Counted from the entries' signatures, because merely opening a zip reads its whole directory.
    if (count := data.count(b"PK\x01\x02")) > MAX_ZIP_ENTRIES:
        findings.error(
            "zip-too-many-files",
            _(
                "The zip holds %(count)s files; the limit is %(limit)s. Zip only pet.json and the sprite sheet."
            )
            % {"count": grouped(count), "limit": grouped(MAX_ZIP_ENTRIES)},
        )
        return None
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS:
        findings.error(
            "zip-damaged",
            _("The file is not a zip, or is cut short. Zip pet.json and the sprite sheet again."),
        )
        return None
    members = archive.infolist()
    if outside := [member for member in members if leaves_package(member.filename)]:
        problem = _("%(file)s in the zip has a path that leads out of the package.")
        findings.errors += [_refusal(member, "zip-unsafe-path", problem) for member in outside[:5]]
        return None
    # In Big5 and Shift JIS a letter can end in a backslash's byte, so a folder may seem to end in two separators.
    files = {
        re.sub(r"[\\/]+", "/", _stated_name(member) or member.filename).removeprefix("./"): member
        for member in members
    }
    return {
        name: Entry(
            member.file_size,
            partial(_read_member, archive, member),
            _problem(member),
            name_is_unreadable=_stated_name(member) is None,
        )
        for name, member in files.items()
        if name and not name.endswith("/") and not is_clutter(name)
    }


def _stated_name(member: zipfile.ZipInfo) -> str | None:
    """None for a name in one of Windows' legacy encodings. The zip does not say which, and we do not guess."""
    # From Python 3.12, zipfile takes the name from the Unicode Path field, where there is one.
    if member.flag_bits & _UTF8_NAME or member.filename != zipfile.ZipInfo(member.orig_filename).filename:
        return member.filename
    with suppress(UnicodeError):
        return member.filename.encode("cp437").decode()  # macOS writes UTF-8 without saying so
    return None


def _problem(member: zipfile.ZipInfo) -> Finding | None:
    if stat.S_ISLNK(member.external_attr >> 16):
        return _refusal(member, "zip-unsafe-path", _("%(file)s in the zip is a symbolic link."))
    if member.flag_bits & _ENCRYPTED:
        return _refusal(member, "zip-unsupported", _("%(file)s in the zip is protected by a password."))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile puts no bound on what one read of the other methods expands to.
        return _refusal(
            member, "zip-unsupported", _("%(file)s in the zip is compressed by a method other than Deflate.")
        )
    return None


def _refusal(member: zipfile.ZipInfo, code: str, problem: str) -> Finding:
    found = problem % {"file": quoted(member.filename)}
    advice = _("Make a plain zip of pet.json and the sprite sheet.")
    return Finding(code, f"{found} {advice}")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            # Asking for no more than the stated size bounds the work when that size is a lie.
            return file.read(member.file_size + 1)
    except _ZIP_ERRORS as error:
        raise OSError(_("the zip is damaged")) from error
