import io
import json
import struct
import subprocess
import sys
import zipfile
import zlib
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from harness.packages import encode, manifest, package_files, sheet, zip_of
from harness.site import ROOT
from pets.format import validate_files, validate_zip, write_manifest

MIB = 2**20
KEYS = st.sampled_from(
    [
        *("id", "displayName", "name", "description", "kind", "license", "author", "tags", "attribution"),
        *(
            "spritesheetPath",
            "spriteVersionNumber",
            "schema_version",
            "atlas",
            "states",
            "row",
            "frames",
            "rows",
        ),
    ]
)
strings = st.text(st.characters(exclude_categories=())) | st.sampled_from(["codexpet.v1", "idle", "MIT"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | strings,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | strings, inner, max_size=3),
    max_leaves=6,
)
# Files keep their structure at the two ends, so that is where a changed byte matters.
edits = st.lists(st.tuples(st.integers(-200, 60), st.integers(0, 255)), min_size=1, max_size=4)


def edited(data, changes):
    data = bytearray(data)
    for index, byte in changes:
        data[index] = byte
    return bytes(data)


def assert_sound(report):
    assert (report.package is None) == bool(report.errors)
    assert all(finding.message.isprintable() for finding in report.errors + report.warnings)
    json.dumps(report.as_json(), ensure_ascii=False, allow_nan=False).encode()


@given(
    st.binary(max_size=200), st.sampled_from([b"", b"RIFF\0\0\0\0WEBP", b"\x89PNG\r\n\x1a\n", b"PK\x03\x04"])
)
def test_no_bytes_crash_the_validator(data, magic):
    assert_sound(validate_files(data, magic + data))
    assert_sound(validate_zip(magic + data))


@pytest.mark.usefixtures("remembered_sheets")
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(
    st.dictionaries(KEYS | strings, values, max_size=4),
    st.sampled_from([{}, {"schema_version": "codexpet.v1"}]),
)
def test_no_json_crashes_it_and_what_it_accepts_it_can_write_back(document, dialect):
    report = validate_files(json.dumps({"name": "A", **dialect, **document}).encode(), sheet())
    assert_sound(report)
    if report.ok:
        written = write_manifest(report.package.metadata, 1)
        assert validate_files(written, sheet()).package.metadata == report.package.metadata


@settings(max_examples=60)
@given(st.sampled_from(["WEBP", "PNG"]), edits)
def test_no_damage_to_a_sheet_crashes_it(image_format, changes):
    assert_sound(validate_files(manifest(), edited(sheet(image_format=image_format), changes)))


@settings(max_examples=400)
@given(edits)
def test_no_damage_to_a_zip_crashes_it(changes):
    assert_sound(validate_zip(edited(zip_of({"pet.json": manifest(), "spritesheet.webp": b"x"}), changes)))


@cache
def zipped_zeros():
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pet.json", manifest())
        with archive.open("spritesheet.webp", "w") as member:
            for _ in range(400):
                member.write(bytes(MIB))
    return output.getvalue()


def zip_bomb(path):
    path.write_bytes(zipped_zeros())


def zip_bomb_that_hides_its_size(path):
    path.write_bytes(zipped_zeros().replace(struct.pack("<I", 400 * MIB), struct.pack("<I", 1000)))


def holding(files):
    return lambda path: path.write_bytes(zip_of(package_files() | files()))


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png_with(chunks):
    png = sheet(image_format="PNG")
    return png[:33] + chunks + png[33:]


def png_bomb(keep=8):
    png = sheet(image_format="PNG")
    return {
        "spritesheet.webp": png[:keep]
        + png_chunk(b"IHDR", struct.pack(">IIBBBBB", 12_000, 12_000, 8, 6, 0, 0, 0))
        + png[33:]
    }


def webp_bomb():
    tiny = encode(Image.new("RGBA", (1, 1)))
    return {"spritesheet.webp": tiny[:21] + struct.pack("<I", 0x1FFFFFFF) + tiny[25:]}


BOMBS = {
    "zip bomb": (zip_bomb, "sheet-too-large"),
    "zip bomb that hides its size": (zip_bomb_that_hides_its_size, "unreadable"),
    "many files": (holding(lambda: {str(n): b"" for n in range(20_000)}), "zip-too-many-files"),
    "PNG pixel bomb": (holding(png_bomb), "sheet-size"),
    "PNG with a second header": (holding(lambda: png_bomb(keep=33)), "sheet-damaged"),
    "PNG of endless chunks": (
        holding(lambda: {"spritesheet.webp": png_with(png_chunk(b"IDAT", b"") * 300_000)}),
        "sheet-damaged",
    ),
    "WebP pixel bomb": (holding(webp_bomb), "sheet-size"),
    "climbing path": (holding(lambda: {"../../pet.json": b""}), "zip-unsafe-path"),
    "deep nesting": (holding(lambda: {"pet.json": b"[" * 50_000}), "manifest-too-deep"),
}
CAPPED = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300_000_000, 300_000_000))
from pets.format import validate_path
print(*(error.code for error in validate_path(pathlib.Path(sys.argv[1])).errors))
"""


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_bomb_is_refused_for_what_it_is_within_300_mb(bomb, tmp_path):
    write, code = BOMBS[bomb]
    write(tmp_path / "bomb.zip")
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path / "bomb.zip"], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.stdout.strip(), done.stderr) == (code, "")


@pytest.mark.parametrize("kind", [b"iCCP", b"zTXt"])
def test_a_pngs_compressed_extras_are_never_inflated(kind):
    too_big_for_pillow = png_chunk(kind, b"name\0\0" + zlib.compress(bytes(20 * MIB)))
    assert validate_files(manifest(), png_with(too_big_for_pillow)).ok
