"""A whole site in one zip: its database, the media that the database names, and any keys that it generated."""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from datetime import timedelta
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from django.db.models.functions import Now
from django.utils import timezone
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from arena.models import WebProcess
from codexarena import __version__
from foundation.errors import Refusal
from pets.files import read_file
from pets.format import sha256
from pets.models import Pet, StoredLineup

FORMAT = 1
CONTENTS, DATABASE = "backup.json", "database"
# The site draws the other files again when they are missing.
ESSENTIAL_FIELDS = ("sheet", "strip", "battle_sheet")


def back_up(output: IO[bytes]) -> list[str]:
    """The site may be running. Returns the files that the site itself has lost."""
    if Pet._meta.db_table not in connection.introspection.table_names():
        raise Refusal("There is no site here to back up. Check CODEXARENA_DATA_DIR and DATABASE_URL.")
    with (
        zipfile.ZipFile(output, "w") as archive,
        tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch,
    ):
        # A file never changes, so the names from just before and just after cover the copy's.
        names = _named_files()
        _copy_database(copy := Path(scratch, DATABASE))
        archive.write(copy, DATABASE, zipfile.ZIP_DEFLATED, compresslevel=1)
        lost = set()
        for name in sorted(names | _named_files()):
            try:
                archive.writestr(f"media/{name}", read_file(name))
            except FileNotFoundError:
                lost.add(name)
        for secret in (settings.DATA_DIR / "secrets").glob("*"):
            if not os.environ.get(secret.name.upper()):
                archive.write(secret, f"secrets/{secret.name}")
        contents = {
            "format": FORMAT,
            "version": __version__,
            "made_at": timezone.now().isoformat(),
            "database": connection.vendor,
            "wallet_keys": _key_fingerprints(),
        }
        archive.writestr(CONTENTS, json.dumps(contents, indent=2))
    return sorted(lost & _named_files(essential=True))


def restore(backup: IO[bytes], *, replace: bool) -> list[str]:
    """Nothing changes until the whole backup has been read. Returns the files that are missing afterwards."""
    tables = connection.introspection.table_names()
    if tables and not replace:
        raise Refusal(
            "This database already holds a site. To throw that site away, stop it and add --replace."
        )
    if (
        WebProcess._meta.db_table in tables
        and WebProcess.objects.filter(seen_at__gt=Now() - timedelta(seconds=3)).exists()
    ):
        raise Refusal("The site is running. Stop it first.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        unpacked = _unpack(backup, Path(scratch))
        for path in (unpacked / "media").rglob("*.*"):
            default_storage.delete(name := path.relative_to(unpacked / "media").as_posix())
            with path.open("rb") as file:
                default_storage.save(name, File(file))
        _load_database(unpacked / DATABASE, tables)
        for secret in (unpacked / "secrets").glob("*"):
            secret.chmod(0o600)
            (settings.DATA_DIR / "secrets").mkdir(mode=0o700, exist_ok=True)
            secret.replace(settings.DATA_DIR / "secrets" / secret.name)
    return sorted(name for name in _named_files(essential=True) if not default_storage.exists(name))


def _unpack(backup: IO[bytes], folder: Path) -> Path:
    try:
        with tempfile.TemporaryFile(dir=folder) as seekable:
            shutil.copyfileobj(backup, seekable)
            with zipfile.ZipFile(seekable) as archive:
                contents = json.loads(archive.read(CONTENTS))
                archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        raise Refusal(f"That is not a backup, or it is damaged: {error}") from None
    if contents["format"] > FORMAT:
        raise Refusal(
            f"That backup was made by version {contents['version']}. Restore it with that one, or a later."
        )
    if contents["database"] != connection.vendor:
        raise Refusal(
            f"That backup is of a {contents['database']} database, "
            f"and this site uses {connection.vendor}. Check DATABASE_URL."
        )
    brings_keys = (folder / "secrets" / "wallet_encryption_keys").exists() and not os.environ.get(
        "WALLET_ENCRYPTION_KEYS"
    )
    if not (brings_keys or set(contents["wallet_keys"]) & set(_key_fingerprints())):
        raise Refusal(
            "These keys cannot open that backup's wallets. Set WALLET_ENCRYPTION_KEYS as its site did."
        )
    return folder


def _key_fingerprints() -> list[str]:
    return [sha256(f"backup {key}".encode())[:8] for key in settings.WALLET_ENCRYPTION_KEYS]


def _named_files(*, essential: bool = False) -> set[str]:
    """It reads only what every release's database has, so that a site can be backed up before it is migrated."""
    rows = list(Pet.objects.values_list(*(ESSENTIAL_FIELDS if essential else Pet.FILE_FIELDS)))
    if not essential and StoredLineup._meta.db_table in connection.introspection.table_names():
        rows += StoredLineup.objects.values_list("file")
    return {name for row in rows for name in row if name}


def _copy_database(path: Path) -> None:
    if connection.vendor == "postgresql":
        _run("pg_dump", "--format=custom", "--compress=0", f"--file={path}")
    else:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])


def _load_database(path: Path, old_tables: list[str]) -> None:
    if connection.vendor == "postgresql":
        _run(
            "pg_restore", "--schema-only", f"--file={os.devnull}", str(path), connect=False
        )  # can it be read?
        with connection.cursor() as cursor:
            for table in old_tables:
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        _run(
            "pg_restore",
            "--no-owner",
            "--no-acl",
            "--clean",
            "--if-exists",
            "--single-transaction",
            str(path),
        )
    else:
        connection.close()
        database = Path(connection.settings_dict["NAME"])
        for journal in database.parent.glob(f"{database.name}-*"):
            journal.unlink()
        path.replace(database)


def _run(program: str, *arguments: str, connect: bool = True) -> None:
    if not shutil.which(program):
        raise Refusal(
            f"{program} is not installed. Install PostgreSQL's client, in the server's version or a later."
        )
    address = conninfo_to_dict(settings.DATABASE_URL)
    # In the environment, other users of the machine cannot read the password.
    password = {"PGPASSWORD": str(address.pop("password"))} if "password" in address else {}
    target = [f"--dbname={make_conninfo('', **address)}"] if connect else []
    done = subprocess.run(
        [program, *target, *arguments], env=os.environ | password, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise Refusal(f"{program} failed: {done.stderr.strip()}")
