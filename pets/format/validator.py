"""The one validator, behind the form, the API, the command line, bulk import and the mirror."""

import hashlib
import posixpath
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from foundation.translation import gettext as _
from pets.format import containers, locating
from pets.format.animations import VERSION_BY_SIZE
from pets.format.cells import Repair
from pets.format.findings import Finding, Findings, quoted
from pets.format.json_file import parse_object, report_oversized_manifest
from pets.format.layout import check_layout, required_states
from pets.format.licences import LICENCES
from pets.format.limits import MAX_MANIFEST_BYTES, MAX_SHEET_BYTES, MAX_ZIP_BYTES
from pets.format.manifest import Document, check_keys, read_metadata, uses_schema
from pets.format.metadata import Credits, Metadata
from pets.format.playback import Playback, read_playback
from pets.format.sheet import Sheet, check_sheet, decode_sheet, needs_scaling, report_oversized_sheet


@dataclass(frozen=True)
class Options:
    """`overrides` beat the manifest (a form's choices); `defaults` fill its gaps (a bulk import's).

    A declared hash of "" is not checked. With `overrides_only`, the manifest's own credits are ignored.
    `attribution_follows` makes a missing attribution a warning. Without `publishing`, so is everything that
    only a site minds: a licence that it does not accept, and with `repair`, text that it would not show.
    Without `repair`, the package must be ready for the Codex app as it stands. With it, as on the site, a
    sheet of another size is scaled and unfinished rows are filled, each with a warning that says so.
    """

    strict: bool = False
    manifest_sha256: str = ""
    spritesheet_sha256: str = ""
    overrides: Credits = field(default_factory=Credits)
    defaults: Credits = field(default_factory=Credits)
    attribution_follows: bool = False
    repair: bool = False
    publishing: bool = True
    overrides_only: bool = False


DEFAULTS = Options()
_MENDED_BY_SCRUBBING = ("text-html", "text-url", "text-too-long", "too-many-tags")


@dataclass(frozen=True)
class Package:
    metadata: Metadata
    sheet: Sheet


@dataclass(frozen=True)
class Report:
    """`package` is set exactly when there are no errors. The two files are as they came, where found."""

    errors: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    package: Package | None = None
    manifest_bytes: bytes | None = field(default=None, repr=False)
    sheet_bytes: bytes | None = field(default=None, repr=False)

    @property
    def ok(self) -> bool:
        return not self.errors

    @property
    def files(self) -> tuple[bytes, bytes]:
        """pet.json and the sheet, which a valid package always has."""
        return self.manifest_bytes or b"", self.sheet_bytes or b""

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "errors": [finding.as_json() for finding in self.errors],
            "warnings": [finding.as_json() for finding in self.warnings],
        }


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def validate_files(manifest: bytes, sheet: bytes, options: Options = DEFAULTS) -> Report:
    findings = Findings()
    document = parse_object(manifest, findings)
    locating.stated_sheet_path(document, findings)
    return _validate(manifest, document, sheet, options, findings)


def validate_zip(data: bytes, options: Options = DEFAULTS, name: str = "") -> Report:
    """The zip's `name` stands in for that of a folder."""
    findings = Findings()
    listing = containers.list_zip(data, findings)
    return _refused(findings) if listing is None else _validate_listing(listing, name, options, findings)


def validate_path(path: Path, options: Options = DEFAULTS) -> Report:
    """A folder, a zip, or the pet.json inside a folder."""
    findings = Findings()
    try:
        if path.is_file() and path.name.lower() in locating.MANIFEST_NAMES:
            path = path.parent
        if path.is_dir():
            return _validate_listing(containers.list_folder(path), path.resolve().name, options, findings)
        if (size := path.stat().st_size) > MAX_ZIP_BYTES:
            containers.report_oversized_package(size, findings, limit=MAX_ZIP_BYTES)
        else:
            return validate_zip(
                path.read_bytes() if path.is_file() else b"", options, path.stem.removesuffix(".codex-pet")
            )
    except OSError as error:
        findings.error(
            "unreadable",
            _("%(file)s cannot be read: %(reason)s. Give a pet's folder or zip.")
            % {"file": quoted(str(path), 200), "reason": error.strerror},
        )
    return _refused(findings)


def validate_leniently(sheet: bytes, metadata: Metadata, playback: Playback | None = None) -> Report:
    """For the mirror, with `scrub_metadata`'s result: only one idle frame has to be drawn."""
    findings = Findings()
    image = decode_sheet(sheet, findings, repair=True)
    checked = None
    if image:
        kept = read_playback(playback or {}, VERSION_BY_SIZE[image.size], findings)
        checked = check_sheet(sheet, image, None, findings, Repair.EVERYTHING, kept)
    package = Package(metadata, checked) if checked else None
    return Report(tuple(findings.errors), tuple(findings.warnings), package, None, sheet)


def _refused(findings: Findings) -> Report:
    return Report(tuple(findings.errors), tuple(findings.warnings))


def _validate_listing(
    listing: containers.Listing, root_name: str, options: Options, findings: Findings
) -> Report:
    manifest_name = locating.find_manifest(listing, findings)
    if manifest_name is None:
        return _refused(findings)
    manifest = sheet = document = None
    if (size := listing[manifest_name].size) > MAX_MANIFEST_BYTES:
        report_oversized_manifest(size, findings)
    elif (manifest := _read(listing, manifest_name, findings)) is not None:
        document = parse_object(manifest, findings)
    stated = locating.stated_sheet_path(document, findings)
    if sheet_name := locating.find_sheet(listing, posixpath.dirname(manifest_name), stated, findings):
        if (size := listing[sheet_name].size) > MAX_SHEET_BYTES:
            report_oversized_sheet(size, findings)
        else:
            sheet = _read(listing, sheet_name, findings)
    folder = "" if listing[manifest_name].name_is_unreadable else posixpath.dirname(manifest_name)
    return _validate(manifest, document, sheet, options, findings, posixpath.basename(folder) or root_name)


def _read(listing: containers.Listing, name: str, findings: Findings) -> bytes | None:
    if problem := listing[name].problem:
        findings.errors.append(problem)
        return None
    try:
        return listing[name].read()
    except OSError as error:
        findings.error(
            "unreadable",
            _("%(file)s cannot be read: %(reason)s. Copy or zip it again.")
            % {"file": quoted(name), "reason": error.strerror or error},
        )
        return None


def _validate(
    manifest: bytes | None,
    document: Document | None,
    sheet_bytes: bytes | None,
    options: Options,
    findings: Findings,
    folder: str = "",
) -> Report:
    _check_hash("manifest_sha256", options.manifest_sha256, manifest, findings)
    _check_hash("spritesheet_sha256", options.spritesheet_sha256, sheet_bytes, findings)
    metadata = sheet = required = None
    if document is not None:
        check_keys(document, findings)
        metadata = _metadata(document, folder, options, findings)
        _check_licence(metadata, options, findings)
        required = required_states(document, findings)
    if sheet_bytes is not None and (image := decode_sheet(sheet_bytes, findings, repair=options.repair)):
        # An atlas describes the sheet as it came, which a scaled one no longer is.
        if document is not None and not (uses_schema(document) and needs_scaling(sheet_bytes)):
            check_layout(document, VERSION_BY_SIZE[image.size], findings)
        repair = Repair.UNFINISHED if options.repair else Repair.NOTHING
        playback = read_playback(document or {}, VERSION_BY_SIZE[image.size], findings)
        sheet = check_sheet(sheet_bytes, image, required, findings, repair, playback)
    errors, warnings = tuple(findings.errors), tuple(findings.warnings)
    if options.strict:
        errors, warnings = errors + warnings, ()
    package = Package(metadata, sheet) if metadata and sheet and not errors else None
    return Report(errors, warnings, package, manifest, sheet_bytes)


def _check_hash(name: str, declared: str, data: bytes | None, findings: Findings) -> None:
    if declared and data is not None and declared.strip().lower() != (actual := sha256(data)):
        findings.error(
            "hash-mismatch",
            _(
                "%(field)s is declared as %(declared)s, but the file's SHA-256 is %(actual)s. "
                "Hash the file again and resend it."
            )
            % {"field": name, "declared": quoted(declared, 70), "actual": actual},
            field=name,
        )


def _metadata(document: Document, folder: str, options: Options, findings: Findings) -> Metadata:
    if options.overrides_only:
        document = document | dict.fromkeys(asdict(options.overrides))
    found = Findings()
    metadata = read_metadata(document, options.overrides, options.defaults, found, folder)
    for error in found.errors:
        if options.repair and not options.publishing and error.code in _MENDED_BY_SCRUBBING:
            mended = _("This copy has that done.")
            findings.warnings.append(replace(error, message=f"{error.message} {mended}"))
        else:
            findings.errors.append(error)
    return metadata


def _check_licence(metadata: Metadata, options: Options, findings: Findings) -> None:
    licence = LICENCES.get(metadata.license)
    if metadata.license and licence is None:
        (findings.error if options.publishing else findings.warn)(
            "license-unknown",
            _(
                '"license" is %(value)s; to publish the pet, it must be one of %(licences)s. '
                "Choose one, or leave it out to have a moderator review the pet."
            )
            % {"value": quoted(metadata.license), "licences": ", ".join(LICENCES)},
            field="license",
        )
    elif licence and licence.needs_attribution and not metadata.attribution:
        (findings.error if options.publishing and not options.attribution_follows else findings.warn)(
            "attribution-missing",
            _(
                "The licence %(licence)s needs an attribution text, and there is none. "
                'Give "attribution", saying who made the pet and on what terms.'
            )
            % {"licence": metadata.license},
            field="attribution",
        )
