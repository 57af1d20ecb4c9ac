"""Writing a package. The same input always gives the same bytes, so that served hashes hold."""

import io
import json
import zipfile

from pets.format.locating import MANIFEST_NAME, SHEET_NAME
from pets.format.metadata import Metadata, scrub_metadata
from pets.format.playback import Playback, for_nine_rows


def write_manifest(metadata: Metadata, version: int, playback: Playback | None = None) -> bytes:
    """pet.json in the app's dialect: UTF-8 with no BOM, which would hide the pet in Codex.

    The text is scrubbed, so that whatever a site has added to it, the download is a valid package.
    """
    clean = scrub_metadata(
        pet_id=metadata.id,
        name=metadata.name,
        description=metadata.description,
        kind=metadata.kind,
        author=metadata.author,
        tags=metadata.tags,
        attribution=metadata.attribution,
    )
    optional = {
        "kind": clean.kind,
        "author": clean.author,
        "license": metadata.license,
        "attribution": clean.attribution,
        "tags": clean.tags,
    }
    document = {
        "id": metadata.id,
        "displayName": clean.name,
        "description": clean.description,
        "spriteVersionNumber": version,
        "spritesheetPath": SHEET_NAME,
        **{key: value for key, value in optional.items() if value},
        **(for_nine_rows(playback) if playback and version == 1 else playback or {}),
    }
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()


def write_zip(manifest: bytes, sheet: bytes) -> bytes:
    """Uncompressed: WebP does not shrink, and zlib's output differs between builds."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in ((MANIFEST_NAME, manifest), (SHEET_NAME, sheet)):
            member = zipfile.ZipInfo(name, date_time=(2025, 1, 1, 0, 0, 0))
            member.create_system = 3
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data)
    return output.getvalue()


def zip_name(pet_id: str) -> str:
    return f"{pet_id}.codex-pet.zip"
