"""Art and a name in, a checked package out: the one path that the page and the command share."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from pets.format import Credits, Options, Report, validate_files, write_manifest
from pets.format.animations import VERSION_BY_SIZE
from pets.format.findings import Findings
from pets.format.images import clear_hidden_colour, lossless_webp
from pets.format.manifest import read_metadata
from pets.hatching.compose import compose_sheet, compose_strips


@dataclass(frozen=True)
class Details:
    name: str
    description: str = ""
    author: str = ""
    license: str = ""
    attribution: str = ""


@dataclass(frozen=True)
class Hatched:
    """When the report is ok, its `manifest_bytes` and `sheet_bytes` are the package's two files."""

    report: Report
    notes: list[str] = field(default_factory=list)


def hatch(art: bytes | Mapping[str, bytes], details: Details, *, mirror: bool = False) -> Hatched:
    """`art` is a ready-made sheet, or strips by state."""
    findings = Findings()
    metadata = read_metadata(asdict(details), Credits(), Credits(), findings)
    if isinstance(art, bytes):
        atlas = compose_sheet(art, findings, mirror=mirror)
    else:
        atlas = compose_strips(art, findings, mirror=mirror)
    if atlas is None or findings.errors:
        return Hatched(Report(tuple(findings.errors), tuple(findings.warnings)))
    clear_hidden_colour(atlas.image)
    manifest = write_manifest(metadata, VERSION_BY_SIZE[atlas.image.size])
    report = validate_files(manifest, lossless_webp(atlas.image), Options(publishing=False, repair=True))
    if report.package:
        report = replace(report, sheet_bytes=report.package.sheet.webp)
    return Hatched(report, atlas.notes)
