"""From uploaded files to the validator's report on them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext

from pets.format import (
    Finding,
    Metadata,
    Options,
    Report,
    slugify,
    validate_files,
    validate_leniently,
    validate_zip,
    write_manifest,
)
from pets.format.containers import report_oversized_package
from pets.format.findings import Findings, quoted
from pets.format.json_file import report_oversized_manifest
from pets.format.limits import MAX_MANIFEST_BYTES, MAX_NAME, MAX_PACKAGE_BYTES, MAX_SHEET_BYTES
from pets.format.manifest import lacks_name, with_name
from pets.format.metadata import check_text
from pets.format.sheet import report_oversized_sheet
from pets.image_work import IMAGE_WORK

Role = Literal["archive", "manifest", "sheet"]

_LIMITS = {
    "archive": (MAX_PACKAGE_BYTES, report_oversized_package),
    "manifest": (MAX_MANIFEST_BYTES, report_oversized_manifest),
    "sheet": (MAX_SHEET_BYTES, report_oversized_sheet),
}


@dataclass(frozen=True)
class Files:
    """A zip, or loose files. One that is absent is empty."""

    archive: bytes = field(default=b"", repr=False)
    manifest: bytes = field(default=b"", repr=False)
    sheet: bytes = field(default=b"", repr=False)

    def __bool__(self) -> bool:
        return bool(self.archive or self.manifest or self.sheet)

    def has(self, role: str) -> bool:
        """Whether that file is here, loose or in the zip."""
        return bool(self.archive or getattr(self, role))

    @property
    def is_lone_sheet(self) -> bool:
        return bool(self.sheet) and not self.has("manifest")

    def validate(self, options: Options) -> Report:
        if self.archive:
            return IMAGE_WORK.run(validate_zip, self.archive, options)
        if self.manifest and self.sheet:
            return IMAGE_WORK.run(validate_files, self.manifest, self.sheet, options)
        return Report((self._missing(),), (), None, self.manifest or None, self.sheet or None)

    def _missing(self) -> Finding:
        if self.manifest:
            return Finding("sheet-missing", gettext("pet.json is here, but its sprite sheet is not. Add it."))
        if self.sheet:
            return Finding(
                "manifest-missing", gettext("The sprite sheet is here, but pet.json is not. Add it.")
            )
        return Finding(
            "package-missing", gettext("There are no files. Add a zip, or pet.json and its sprite sheet.")
        )

    def over(self, earlier: "Files") -> "Files":
        """One loose file corrects or completes an earlier upload, even a zip. Anything more replaces it."""
        if self.archive or (self.manifest and self.sheet):
            return self
        found = earlier.validate(Options()) if earlier.archive else None
        manifest, sheet = (
            (found.manifest_bytes, found.sheet_bytes) if found else (earlier.manifest, earlier.sheet)
        )
        return Files(manifest=self.manifest or manifest or b"", sheet=self.sheet or sheet or b"")


def manifest_for(files: Files, name: str) -> tuple[Files, list[Finding]]:
    """A pet.json for files that came without one or without a name, or what is wrong with the name."""
    findings = Findings()
    name = check_text(name, "name", MAX_NAME, findings)
    if findings.errors or not name:
        return Files(), findings.errors
    if files.is_lone_sheet:
        metadata = Metadata(id=slugify(name), name=name)
        package = IMAGE_WORK.run(validate_leniently, files.sheet, metadata).package
        return Files(manifest=write_manifest(metadata, package.sheet.version if package else 1)), []
    report = files.validate(Options())
    return Files(manifest=with_name(report.files[0], name)) if lacks_name(report.errors) else Files(), []


def role_of(upload: "UploadedFile[bytes]") -> Role:
    """For a form, whose one input takes every kind. static/submit/package.js sorts files the same way."""
    name, start = (upload.name or "").lower(), upload.read(2)
    upload.seek(0)
    if start == b"PK" or name.endswith(".zip"):
        return "archive"
    return "manifest" if name.endswith((".json", ".txt")) else "sheet"


def receive(uploads: Iterable[tuple[Role, "UploadedFile[bytes]"]]) -> tuple[Files, list[Finding]]:
    """The files that can be kept, and what is wrong with the others. An oversized one is never read."""
    uploads, findings = list(uploads), Findings()
    roles = [role for role, _ in uploads]
    if len(set(roles)) < len(roles) or ("archive" in roles and len(roles) > 1):
        names = ", ".join(quoted(upload.name) for _, upload in uploads[:5])
        findings.error(
            "too-many-files",
            gettext("%(count)s files came (%(files)s). Send one zip, or one pet.json and one sprite sheet.")
            % {"count": len(uploads), "files": names},
        )
        return Files(), findings.errors
    kept: dict[str, bytes] = {}
    for role, upload in uploads:
        limit, report_oversized = _LIMITS[role]
        if not upload.size:
            findings.error(
                "file-empty",
                gettext("%(file)s is empty. Save or copy it again.") % {"file": quoted(upload.name)},
            )
        elif upload.size > limit:
            report_oversized(upload.size, findings)
        else:
            kept[role] = upload.read()
    return Files(**kept), findings.errors
