"""The pet package format. Nothing in here imports Django.

Validating. Bad input never raises: each gives a `Report` (`ok`, `errors`, `warnings`, `as_json()`).

    validate_path(path, options)                a folder or a zip
    validate_zip(data, options)
    validate_files(manifest, sheet, options)    two loose files' bytes
    validate_leniently(sheet, scrub_metadata(pet_id=…, name=…, …))      for the mirror

    Options(strict, manifest_sha256, spritesheet_sha256, overrides=Credits(…), defaults=Credits(…), repair=…)
    report.manifest_bytes, report.sheet_bytes   the two files as they came
    report.package.metadata    id, name, description, kind, author, tags, license, attribution
    report.package.sheet       version, states, webp (store this), pixel_hash (67 characters), image, playback

A stored sheet has its unused cells clear and its undrawn rows filled from idle, so it plays anywhere.
The pixel hash says "same art", not "same file": name stored files by `sha256` of their bytes.

Deriving, from `sheet.image` (quicker) or from stored bytes.

    idle_strip(sheet), battle_sheet(sheet)      WebP, in cells of STRIP_CELL and BATTLE_CELL
    link_preview(sheet, name, subtitle)         PNG, 1200×630
    marked_sheet(report.sheet_bytes, report.errors, report.warnings)    WebP or None
    nine_row_sheet(webp, playback)              version 2 as version 1

Downloading: `write_zip(write_manifest(metadata, version, playback), webp)`, named `zip_name(id)`.

On their own: `clean_text`, `scrub_text`, `scrub_tags`, `slugify`, `is_slug`, and the modules `licences`,
`limits` and `animations`.
"""

from pets.format.derived import BATTLE_CELL, STRIP_CELL, battle_sheet, idle_strip, nine_row_sheet
from pets.format.download import write_manifest, write_zip, zip_name
from pets.format.findings import Finding
from pets.format.metadata import Credits, Metadata, scrub_metadata
from pets.format.pictures import link_preview, marked_sheet
from pets.format.sheet import Sheet
from pets.format.text import clean_text, is_slug, scrub_tags, scrub_text, slugify
from pets.format.validator import (
    Options,
    Package,
    Report,
    sha256,
    validate_files,
    validate_leniently,
    validate_path,
    validate_zip,
)

__all__ = [
    "BATTLE_CELL",
    "STRIP_CELL",
    "Credits",
    "Finding",
    "Metadata",
    "Options",
    "Package",
    "Report",
    "Sheet",
    "battle_sheet",
    "clean_text",
    "idle_strip",
    "is_slug",
    "link_preview",
    "marked_sheet",
    "nine_row_sheet",
    "scrub_metadata",
    "scrub_tags",
    "scrub_text",
    "sha256",
    "slugify",
    "validate_files",
    "validate_leniently",
    "validate_path",
    "validate_zip",
    "write_manifest",
    "write_zip",
    "zip_name",
]
