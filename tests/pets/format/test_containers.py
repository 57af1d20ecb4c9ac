import zipfile

import pytest

from harness.packages import folder_of, manifest, package_files, package_zip, sheet, zip_of
from pets.format import Options, sha256, validate_path, validate_zip

FILES = package_files()
LAYOUTS = {
    "flat": FILES,
    "in one folder": {f"mochi/{name}": data for name, data in FILES.items()},
    "zipped by Finder": {
        "__MACOSX/mochi/._pet.json": b"\0",
        "__MACOSX/pet.json": b"\0",
        ".DS_Store": b"\0",
        **{f"mochi/{name}": data for name, data in FILES.items()},
    },
    "sheet in a subfolder": {
        "pet.json": manifest(spritesheetPath=".\\assets\\x.png"),
        "assets/x.png": sheet(),
    },
    "another name": {
        "pet.json": manifest(spritesheetPath="stage-1.webp"),
        "stage-1.webp": sheet(),
        "2.webp": b"",
    },
    "another case": {"Pet.JSON": manifest(), "SpriteSheet.WEBP": sheet()},
    "decomposed name": {"pet.json": manifest(spritesheetPath="é.webp"), "e\u0301.webp": sheet()},
    "no path": {"pet.json": manifest(spritesheetPath=None), "spritesheet.png": sheet(), "cover.png": b""},
}


def codes(report):
    return [error.code for error in report.errors]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_package_reads_the_same_as_a_zip_or_a_folder(layout, tmp_path):
    files, strict = LAYOUTS[layout], Options(strict=True)
    for report in validate_zip(zip_of(files), strict), validate_path(folder_of(tmp_path, files), strict):
        assert report.errors == ()
        assert report.package.sheet.webp == sheet()


def test_a_zip_with_windows_separators_is_read():
    assert validate_zip(zip_of({f"mochi\\{name}": data for name, data in FILES.items()})).ok


def test_a_path_may_be_the_zip_or_the_manifest(tmp_path):
    folder_of(tmp_path, {**FILES, "a.zip": package_zip(name="Zipped")})
    assert validate_path(tmp_path / "pet.json").package.metadata.name == "Mochi"
    assert validate_path(tmp_path / "a.zip").package.metadata.name == "Zipped"


def test_declared_hashes_cover_the_files_inside_a_zip():
    assert validate_zip(package_zip(), Options(spritesheet_sha256=sha256(sheet()))).ok
    assert codes(validate_zip(package_zip(), Options(spritesheet_sha256=sha256(package_zip())))) == [
        "hash-mismatch"
    ]


def test_a_sheet_converted_without_updating_the_manifest_is_found():
    report = validate_zip(zip_of({"pet.json": manifest(), "spritesheet.png": sheet()}))
    assert (report.ok, report.warnings[0].code) == (True, "sheet-renamed")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"spritesheet.webp": b""}, ["manifest-missing"]),
        ({"pet.json": manifest()}, ["sheet-missing"]),
        ({"a/pet.json": b"", "b/pet.json": b""}, ["several-pets"]),
        ({"pet.json": b"{", "spritesheet.webp": b"<svg>"}, ["manifest-syntax", "sheet-type"]),
        ({"pet.json": bytes(60_000), "x.png": bytes(4_200_000)}, ["manifest-too-large", "sheet-too-large"]),
    ],
)
def test_a_package_with_the_wrong_files_is_told_so(files, expected, tmp_path):
    assert codes(validate_zip(zip_of(files))) == expected
    assert codes(validate_path(folder_of(tmp_path, files))) == expected


def test_a_missing_path_is_a_finding(tmp_path):
    assert codes(validate_path(tmp_path / "nothing")) == ["unreadable"]


def test_a_link_out_of_a_folder_is_not_followed(tmp_path):
    folder_of(tmp_path, {"private.webp": sheet(), "pet/pet.json": manifest()})
    (tmp_path / "pet/spritesheet.webp").symlink_to(tmp_path / "private.webp")
    assert codes(validate_path(tmp_path / "pet")) == ["sheet-missing"]


@pytest.mark.parametrize("name", ["../evil", "a/../../evil", "/etc/evil", "..\\evil", "C:\\evil"])
def test_a_zip_with_a_climbing_path_is_refused(name):
    assert codes(validate_zip(zip_of({**FILES, name: b""}))) == ["zip-unsafe-path"]


def test_a_zip_that_cannot_be_read_safely_is_refused():
    assert codes(validate_zip(package_zip()[:-30])) == ["zip-damaged"]
    assert set(codes(validate_zip(zip_of(FILES, zipfile.ZIP_BZIP2)))) == {"zip-unsupported"}
    assert codes(validate_zip(bytes(5 * 2**20 + 1))) == ["package-too-large"]
