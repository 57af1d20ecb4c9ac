import pytest
from PIL import Image

from harness.packages import encode, frame, manifest, schema_manifest, sheet, sheet_image
from pets.format import Metadata, Options, nine_row_sheet, sha256, validate_files, validate_leniently
from pets.format.animations import STATES, cell_box
from pets.format.images import decode


def check(data, **options):
    return validate_files(manifest(), data, Options(**options))


def with_cell(row, column, visible):
    image = sheet_image()
    cell = b"\xc8\x00\x00\xff" * visible + bytes(4 * (192 * 208 - visible))
    image.paste(Image.frombytes("RGBA", (192, 208), cell), cell_box(row, column))
    return encode(image)


def animated(image_format):
    return encode(sheet_image(), image_format, save_all=True, append_images=[sheet_image(1)])


def test_a_clean_webp_is_stored_as_it_came():
    stored = check(sheet(), strict=True).package.sheet
    assert (stored.webp, stored.version, stored.states) == (sheet(), 1, STATES)


def test_bytes_after_the_image_are_not_stored():
    assert check(sheet() + b"<script>").package.sheet.webp == sheet()


def test_a_png_is_converted_without_loss():
    stored = check(sheet(image_format="PNG"), strict=True).package.sheet.webp
    assert stored[8:12] == b"WEBP"
    assert decode(stored).tobytes() == sheet_image().tobytes()


@pytest.mark.parametrize(
    "save",
    [
        lambda image: encode(image.quantize(64), "PNG"),
        lambda image: encode(image.convert("LA"), "PNG"),
        lambda image: encode(image, lossless=False, quality=60),
    ],
    ids=["palette", "grey", "lossy"],
)
def test_other_kinds_of_png_and_webp_are_accepted(save):
    assert check(save(sheet_image()), strict=True).ok


@pytest.mark.parametrize(
    ("make", "code", "words"),
    [
        (lambda: b'<?xml version="1.0"?><svg/>', "sheet-type", "an SVG"),
        (lambda: b"<!doctype html>", "sheet-type", "HTML"),
        (lambda: encode(sheet_image().convert("RGB"), "JPEG"), "sheet-type", "a JPEG"),
        (lambda: b"", "sheet-type", "empty"),
        (lambda: animated("WEBP"), "sheet-animated", "animated"),
        (lambda: animated("PNG"), "sheet-animated", "animated"),
        (lambda: encode(sheet_image().reduce(2)), "sheet-size", "768×936; it must be 1536×1872"),
        (lambda: sheet()[:-20], "sheet-damaged", "truncated"),
        (lambda: sheet(image_format="PNG")[:-20], "sheet-damaged", "truncated"),
        (lambda: sheet().ljust(20 * 2**20 + 1), "sheet-too-large", "20,971,521 bytes; the limit is 20 MiB"),
        (lambda: encode(sheet_image().convert("RGB")), "sheet-opaque", "no transparency"),
    ],
)
def test_an_unusable_sheet_is_told_why(make, code, words):
    (error,) = check(make()).errors
    assert error.code == code
    assert words in error.message


def test_a_used_cell_needs_fifty_visible_pixels():
    assert check(with_cell(3, 2, 50)).ok
    (error,) = check(with_cell(3, 2, 49)).errors
    assert (error.code, error.row, error.column, error.state) == ("cell-empty", 3, 2, "waving")
    assert error.message.startswith("Row 3 (waving), column 2 has 49 visible pixels")


def test_a_leftover_background_is_a_warning():
    assert check(with_cell(1, 0, 37_939)).warnings == ()
    assert [warning.code for warning in check(with_cell(1, 0, 37_940)).warnings] == ["cell-opaque"]


def test_an_unused_cell_is_cleared_with_a_warning():
    report = check(with_cell(0, 6, 1))
    assert [(each.code, each.row, each.column) for each in report.warnings] == [("cell-unused", 0, 6)]
    assert decode(report.package.sheet.webp).tobytes() == sheet_image().tobytes()
    assert check(with_cell(0, 6, 1), strict=True).package is None


def test_the_version_is_told_from_the_height():
    unmarked = check(sheet(version=2))
    assert (unmarked.package.sheet.version, unmarked.warnings[0].code) == (2, "sprite-version")
    assert validate_files(manifest(spriteVersionNumber=2), sheet(version=2)).warnings == ()


def test_version_2_needs_its_look_directions():
    report = check(sheet(version=2, states=STATES))
    assert {(error.row, error.state) for error in report.errors} == {(9, "look"), (10, "look")}


def test_a_schema_manifest_needs_only_the_states_it_lists_and_idle():
    partial = sheet(states=("idle", "waving"))
    stored = validate_files(schema_manifest(drawn=["waving"]), partial).package.sheet
    assert stored.states == ("idle", "waving")
    assert decode(stored.webp).crop(cell_box(5, 7)) == frame(row=0, column=1)
    assert {e.state for e in validate_files(schema_manifest(drawn=["failed"]), partial).errors} == {"failed"}
    no_idle = validate_files(schema_manifest(drawn=["waving"]), sheet(states=("waving",)))
    assert {error.state for error in no_idle.errors} == {"idle"}


def test_the_mirror_fills_a_gap_from_its_own_row():
    stored = validate_leniently(with_cell(3, 2, 0), Metadata("a", "A")).package.sheet
    assert stored.image.crop(cell_box(3, 2)) == frame(row=3, column=0)


def test_the_mirror_still_needs_an_idle_frame():
    (error,) = validate_leniently(sheet(states=("waving",)), Metadata("a", "A")).errors
    assert (error.code, error.state) == ("cell-empty", "idle")


def test_the_pixel_hash_survives_every_disguise_that_keeps_the_art():
    hidden = Image.new("RGBA", (1536, 1872), (9, 200, 9, 0))
    hidden.paste(sheet_image(), mask=sheet_image())
    disguises = [
        sheet(image_format="PNG"),
        encode(hidden),
        with_cell(0, 7, 900),
        sheet(version=2),
        nine_row_sheet(sheet(version=2)),
    ]
    assert {check(each).package.sheet.pixel_hash for each in disguises} == {
        check(sheet()).package.sheet.pixel_hash
    }


def test_one_changed_pixel_changes_the_hash():
    assert (
        check(with_cell(8, 5, 60)).package.sheet.pixel_hash
        != check(with_cell(8, 5, 61)).package.sheet.pixel_hash
    )


def test_the_hash_that_sites_have_stored_keeps_its_definition():
    image = Image.new("RGBA", (1536, 1872), (1, 2, 3, 4))
    frames = bytes((1, 2, 3, 4)) * (192 * 208 * 57)
    assert check(encode(image)).package.sheet.pixel_hash == f"p1:{sha256(frames)}"
