"""Putting a package where the Codex app looks for it."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from foundation.errors import Refusal
from pets.format import Package, is_slug, nine_row_sheet, sha256, write_manifest
from pets.format.locating import MANIFEST_NAME, SHEET_NAME

_WINDOWS_PATH = re.compile(r"[A-Za-z]:|\\\\|%\w+%")


def pets_folder() -> Path:
    home = os.environ.get("CODEX_HOME") or "~/.codex"
    if os.name != "nt" and _WINDOWS_PATH.match(home):
        home = _under_wsl(home)
    return Path(home).expanduser() / "pets"


def _under_wsl(windows_path: str) -> str:
    """WSL can inherit CODEX_HOME from Windows, and Linux would take all of it for one folder's name."""
    with suppress(OSError, subprocess.CalledProcessError):
        answer = subprocess.run(["wslpath", "-u", windows_path], capture_output=True, check=True)
        if (path := os.fsdecode(answer.stdout).strip()).startswith("/"):
            return path
    raise Refusal(
        f"CODEX_HOME is the Windows path {windows_path}, and wslpath could not translate it. "
        "Set it to that folder’s path on this system, such as /mnt/c/Users/you/.codex."
    )  # English


def checked_id(pet_id: str) -> str:
    if not is_slug(pet_id):
        raise Refusal(
            f"{pet_id!r} is not a pet's id, which has only lower-case letters, digits and hyphens."
        )  # English
    return pet_id


def destination(pet_id: str, *, force: bool) -> Path:
    folder = pets_folder() / checked_id(pet_id)
    if os.path.lexists(folder) and not force:
        raise Refusal(f"{folder} already exists. Add --force to replace it.")  # English
    return folder


def package_files(package: Package, *, nine_rows: bool = False) -> dict[str, bytes]:
    sheet = package.sheet
    return {
        MANIFEST_NAME: write_manifest(package.metadata, 1 if nine_rows else sheet.version, sheet.playback),
        SHEET_NAME: nine_row_sheet(sheet.webp, sheet.playback) if nine_rows else sheet.webp,
    }


def install(package: Package, *, force: bool = False, nine_rows: bool = False) -> Path:
    """The folder appears whole or not at all, and a failure leaves the pet that was there."""
    folder = destination(package.metadata.id, force=force)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".installing-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        for name, data in package_files(package, nine_rows=nine_rows).items():
            _write_checked(new / name, data)
        try:
            if force and os.path.lexists(folder):
                folder.rename(old)
            new.rename(folder)
        finally:
            if os.path.lexists(old) and not os.path.lexists(folder):
                old.rename(folder)
    return folder


def _write_checked(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if sha256(path.read_bytes()) != sha256(data):
        raise Refusal(f"{path.name} did not read back as it was written. Check the disk.")  # English
