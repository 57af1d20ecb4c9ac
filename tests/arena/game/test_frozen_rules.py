"""Stored rounds replay through the rules that they were fought under, so a released folder never changes."""

import hashlib
import re

import pytest
from django.conf import settings

from arena.engine import CURRENT_RULES

ARENA = settings.STATIC_DIR / "arena"
# Never edit one of these to make the test pass. A change of behaviour belongs in a new version.
RELEASED = {
    1: "8ff52a5e5d105efd8a4ab6c65757fd528eb4e4898690e86a0caab4c184532695",
    2: "2f19cc72466bb6aeaa30d6e0486517606b4dd2db284f3f8721a7a8e071083084",
}


def fingerprint(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    parts = (f"{path.relative_to(folder).as_posix()}\0{path.read_text()}\0" for path in files)
    return hashlib.sha256("".join(parts).encode()).hexdigest()


@pytest.mark.parametrize("version", RELEASED)
def test_a_version_of_the_rules_is_exactly_as_it_was_released(version):
    assert fingerprint(ARENA / f"rules/v{version}") == RELEASED[version]


def test_only_the_newest_version_may_still_change():
    assert set(range(1, CURRENT_RULES)) <= set(RELEASED)


@pytest.mark.parametrize("version", range(1, CURRENT_RULES + 1))
def test_it_imports_nothing_from_outside_its_folder(version):
    folder = ARENA / f"rules/v{version}"
    imported = [
        (path.parent / name).resolve()
        for path in folder.rglob("*.js")
        for name in re.findall(r'from "(.*?)"', path.read_text())
    ]
    assert imported
    assert [path for path in imported if not path.is_relative_to(folder.resolve())] == []


def test_only_the_loader_and_the_adapter_name_a_version():
    outside = [path for path in ARENA.rglob("*.js") if not re.search(r"/rules/v\d+/", path.as_posix())]
    naming = {path.name for path in outside if re.search(r"""["'`][./\w]*/v\d""", path.read_text())}
    assert naming - {"types.js"} == {"load.js", "v1-adapter.js"}
