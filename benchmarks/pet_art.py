"""The sheets that benchmarks use: synthetic ones as large as real art, or real ones from a folder."""

import argparse
from pathlib import Path

from harness.packages import real_sized_sheet
from pets.format import validate_path


def add_art_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--art", type=Path, metavar="DIR", help="use the sheets of the packages in DIR")


def load_sheets(folder: Path | None) -> list[bytes]:
    if folder is None:
        # About a third of real sheets are version 2.
        return [real_sized_sheet(seed, version=version) for seed, version in enumerate((1, 1, 2))]
    reports = map(validate_path, sorted(folder.glob("*")))
    if sheets := [report.sheet_bytes for report in reports if report.ok and report.sheet_bytes]:
        return sheets
    raise SystemExit(f"{folder} holds no valid package.")
