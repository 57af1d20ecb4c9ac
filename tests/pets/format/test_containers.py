import io
import random
import stat
import struct
import zipfile
import zlib

import pytest
from PIL import Image

from harness.packages import encode, folder_of, manifest, package_files, package_zip, sheet, zip_of
from pets.format import Options, sha256, validate_path, validate_zip

pytestmark = pytest.mark.usefixtures("remembered_sheets")
FILES = package_files()
PREVIEW = encode(Image.new("RGBA", (512, 512)), "PNG")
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
    "a colon in its folder": {f"v1:final/{name}": data for name, data in FILES.items()},
    "a colon after one letter": {f"a:b/{name}": data for name, data in FILES.items()},
    "a colon in the sheet's path": {
        "pet.json": manifest(spritesheetPath="v1:final/x.webp"),
        "v1:final/x.webp": sheet(),
    },
    "no path, and a preview": {
        "pet.json": manifest(spritesheetPath=None),
        "art.webp": sheet(),
        "a.png": PREVIEW,
    },
    "among many files": FILES | {f"docs/{number}.md": b"" for number in range(600)},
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
        ({"pet.json": bytes(60_000), "x.png": bytes(21_000_000)}, ["manifest-too-large", "sheet-too-large"]),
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
    assert codes(validate_zip(bytes(64 * 2**20 + 1))) == ["package-too-large"]


def test_other_files_may_be_large_linked_or_compressed_in_any_way(tmp_path):
    with zipfile.ZipFile(tmp_path / "repository.zip", "w") as archive:
        link = zipfile.ZipInfo("main/latest")
        link.external_attr = stat.S_IFLNK << 16
        archive.writestr(link, "preview.gif")
        archive.writestr("main/preview.gif", random.Random(0).randbytes(6 * 2**20))
        archive.writestr("main/notes.txt", "notes", zipfile.ZIP_BZIP2)
        for name, data in FILES.items():
            archive.writestr(f"main/{name}", data)
    assert validate_path(tmp_path / "repository.zip", Options(strict=True)).sheet_bytes == sheet()


def test_a_sheet_that_is_a_link_in_a_zip_is_refused():
    output, link = io.BytesIO(), zipfile.ZipInfo("spritesheet.webp")
    link.external_attr = stat.S_IFLNK << 16
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("pet.json", manifest())
        archive.writestr(link, "elsewhere.webp")
    assert codes(validate_zip(output.getvalue())) == ["zip-unsafe-path"]


def zip_in(encoding, files, *, unicode_field=False):
    """zipfile writes only ASCII or marked UTF-8, so each name is swapped in afterwards."""
    output, swaps = io.BytesIO(), {}
    with zipfile.ZipFile(output, "w") as archive:
        for letter, (name, data) in zip("QWXYZ", files.items(), strict=False):
            raw = name.encode(encoding)
            member = zipfile.ZipInfo(letter * len(raw))
            if unicode_field:
                member.extra = (
                    struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(raw)) + name.encode()
                )
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
            swaps[member.filename.encode()] = raw
    data = output.getvalue()
    for placeholder, raw in swaps.items():
        data = data.replace(placeholder, raw)
    return data


@pytest.mark.parametrize("unicode_field", [False, True])
@pytest.mark.parametrize(
    ("encoding", "folder", "art", "other"),
    [
        ("gbk", "宠物/", "精灵图.webp", "预览图.webp"),
        ("shift_jis", "", "表情.webp", "見本.png"),  # the second byte of 表 is a backslash
        ("cp866", "кот/", "арт/лист.webp", "вид.png"),
    ],
)
def test_a_sheet_with_a_legacy_encoded_name_is_found(encoding, folder, art, other, unicode_field):
    files = {"pet.json": manifest(spritesheetPath=art), art: sheet(), other: PREVIEW}
    data = zip_in(
        encoding, {folder + name: data for name, data in files.items()}, unicode_field=unicode_field
    )
    assert validate_zip(data).package.sheet.webp == sheet()


def test_two_sheets_are_told_apart_by_unmarked_utf_8_names_but_never_by_guessing_an_encoding():
    files = {"pet.json": manifest(spritesheetPath="新版.webp"), "新版.webp": sheet(), "旧版.webp": sheet(1)}
    assert validate_zip(zip_in("utf-8", files), Options(strict=True)).package.sheet.webp == sheet()
    (error,) = validate_zip(zip_in("gbk", files)).errors
    assert (error.code, "legacy encoding" in error.message) == ("sheet-missing", True)
