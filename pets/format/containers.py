"""The files of a package, whether they sit in a folder or a zip. Nothing is ever unpacked to disk."""

import io
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from pets.format.findings import Findings, quoted
from pets.format.images import read_header
from pets.format.limits import MAX_PACKAGE_BYTES, MAX_ZIP_ENTRIES, size_text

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


@dataclass(frozen=True)
class Entry:
    """A file that has not been read yet. `read` raises OSError when it cannot be."""

    size: int
    read: Callable[[], bytes]


Listing = dict[str, Entry]


def leaves_package(path: str) -> bool:
    """Whether a path is absolute, a URL, or climbs."""
    path = path.replace("\\", "/")
    return bool(re.match(r"/|~/|[a-zA-Z][a-zA-Z0-9+.-]*:", path)) or ".." in path.split("/")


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


def report_oversized_package(size: int, findings: Findings, verb: str = "is") -> None:
    findings.error(
        "package-too-large",
        f"The zip {verb} {size_text(size)}; the limit is {size_text(MAX_PACKAGE_BYTES)}. "
        "Zip only pet.json and the sprite sheet.",
    )


def list_zip(data: bytes, findings: Findings) -> Listing | None:
    if read_header(data):
        findings.error(
            "manifest-missing",
            "The file is a picture, not a package. Give a folder or zip that holds it and its pet.json, "
            "or let Hatch make one.",
        )
        return None
    if len(data) > MAX_PACKAGE_BYTES:
        report_oversized_package(len(data), findings)
        return None
    # Counted from the entries' signatures, because merely opening a zip reads its whole directory.
    if (count := data.count(b"PK\x01\x02")) > MAX_ZIP_ENTRIES:
        findings.error(
            "zip-too-many-files",
            f"The zip holds {count:,} files; the limit is {MAX_ZIP_ENTRIES}. "
            "Zip only pet.json and the sprite sheet.",
        )
        return None
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS:
        findings.error(
            "zip-damaged",
            "The file is not a zip, or is cut short. Zip pet.json and the sprite sheet again.",
        )
        return None
    members = archive.infolist()
    if (unpacked := sum(member.file_size for member in members)) > MAX_PACKAGE_BYTES:
        report_oversized_package(unpacked, findings, "unpacks to")
        return None
    if not all([_check_member(member, findings) for member in members]):  # noqa: C419 (report every one)
        return None
    files = {_member_name(member): member for member in members}
    return {
        name: Entry(member.file_size, partial(_read_member, archive, member))
        for name, member in files.items()
        if name and not name.endswith("/") and not is_clutter(name)
    }


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        # macOS writes UTF-8 names without saying so.
        name = name.encode("cp437", "replace").decode("utf-8", "replace")
    return name.replace("\\", "/").removeprefix("./")


def _check_member(member: zipfile.ZipInfo, findings: Findings) -> bool:
    if leaves_package(member.filename):
        code, problem = "zip-unsafe-path", "has a path that leads out of the package"
    elif stat.S_ISLNK(member.external_attr >> 16):
        code, problem = "zip-unsafe-path", "is a symbolic link"
    elif member.flag_bits & 0x1:
        code, problem = "zip-unsupported", "is protected by a password"
    elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile puts no bound on what one read of the other methods expands to.
        code, problem = "zip-unsupported", "is compressed by a method other than Deflate"
    else:
        return True
    findings.error(
        code,
        f"{quoted(member.filename)} in the zip {problem}. Make a plain zip of pet.json and the sprite sheet.",
    )
    return False


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            # Asking for no more than the stated size bounds the work when that size is a lie.
            return file.read(member.file_size + 1)
    except _ZIP_ERRORS as error:
        raise OSError("the zip is damaged") from error
