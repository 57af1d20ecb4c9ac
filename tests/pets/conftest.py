import json
from functools import lru_cache

import pytest

from pets import files
from pets.format import derived, sheet, validator
from pets.format.findings import Findings

# A decoded sheet is 12 MB.
KEPT = 6


@lru_cache(KEPT)
def _decoded(data, repair):
    found = Findings()
    return sheet.decode_sheet(data, found, repair=repair), found


@lru_cache(KEPT)
def _checked(data, required, repair, playback):
    found = Findings()
    image = _decoded(data, True)[0].copy()
    return sheet.check_sheet(data, image, required, found, repair, json.loads(playback)), found


def _replay(outcome, findings):
    result, found = outcome
    findings.errors += found.errors
    findings.warnings += found.warnings
    return result


_small_sheets = lru_cache(KEPT)(derived.small_sheets)


@pytest.fixture
def remembered_sheets(monkeypatch):
    """For tests that are not about pixels: the real image work runs once for each sheet, not once for each use."""

    def decode_sheet(data, findings, *, repair):
        return _replay(_decoded(data, repair), findings)

    def check_sheet(data, image, required, findings, repair, playback):
        return _replay(_checked(data, required, repair, json.dumps(playback)), findings)

    monkeypatch.setattr(validator, "decode_sheet", decode_sheet)
    monkeypatch.setattr(validator, "check_sheet", check_sheet)
    monkeypatch.setattr(files, "small_sheets", _small_sheets)


@pytest.fixture
def wsl(tmp_path, monkeypatch):
    """Puts a stand-in for WSL's `wslpath` on the PATH, and gives the folder that is its drive C."""
    drive, command = tmp_path / "mnt/c", tmp_path / "bin/wslpath"
    command.parent.mkdir()
    command.write_text(f"#!/bin/sh\nprintf '%s\\n' \"{drive}${{2#C:}}\" | tr '\\134' /\n")
    command.chmod(0o755)
    monkeypatch.setenv("PATH", str(command.parent), prepend=":")
    return drive
