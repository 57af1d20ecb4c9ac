"""What the site repairs, and what the Codex app would refuse in the same package."""

import pytest
from PIL import Image, ImageStat

from harness.packages import encode, frame, manifest, schema_manifest, sheet, sheet_image
from pets.format import Metadata, Options, marked_sheet, validate_files, validate_leniently, write_manifest
from pets.format.animations import ANIMATIONS, STATES, cell_box
from pets.format.images import decode
from tests.support.sheets import mini_sheet, scaled_sheet, solid_box, without_cells

REPAIR = Options(repair=True)
UNFINISHED = {
    "no neutral frame": (2, [(0, 6)]),
    "empty look rows": (2, [(row, column) for row in (9, 10) for column in range(8)]),
    "some looks missing": (2, [(9, 1), (9, 3)]),
    "undrawn rows": (1, [(row, column) for row in (4, 6, 7, 8) for column in range(8)]),
    "a row that ends early": (1, [(1, 6), (1, 7)]),
}


@pytest.mark.parametrize("case", UNFINISHED)
def test_an_unfinished_row_is_one_error_or_one_note_and_is_stored_whole(case):
    version, cells = UNFINISHED[case]
    files = manifest(spriteVersionNumber=version), without_cells(cells, version)
    rows = sorted({row for row, _ in cells})
    refused, repaired = validate_files(*files), validate_files(*files, REPAIR)
    assert [(error.code, error.row) for error in refused.errors] == [("cell-empty", row) for row in rows]
    assert all("`pet repair`" in error.message for error in refused.errors)
    assert [(note.code, note.row) for note in repaired.warnings] == [("cell-filled", row) for row in rows]
    stored = repaired.package.sheet
    download = write_manifest(repaired.package.metadata, stored.version), stored.webp
    assert validate_files(*download, Options(strict=True)).package.sheet.pixel_hash == stored.pixel_hash


def test_the_neutral_frame_is_idles_first_and_the_art_keeps_its_hash():
    stored = validate_files(manifest(), without_cells([(0, 6)], 2), REPAIR).package.sheet
    assert stored.image.crop(cell_box(0, 6)) == frame(row=0, column=0)
    assert stored.pixel_hash == validate_files(manifest(), sheet()).package.sheet.pixel_hash


def test_a_gap_inside_a_row_is_still_an_error_and_repair_is_not_advised():
    (error,) = validate_files(manifest(), without_cells([(5, 1), (5, 4)]), REPAIR).errors
    assert (error.code, error.column, error.columns) == ("cell-empty", 1, (1, 4))
    assert error.message.startswith("Row 5 (failed), columns 1 and 4 are not drawn")
    assert "repair" not in error.message


def test_without_idle_nothing_can_be_filled_and_repair_is_not_advised():
    report = validate_files(manifest(), sheet(states=STATES[2:]))
    assert [error.row for error in report.errors] == [0, 1]
    assert validate_files(manifest(), sheet(states=STATES[2:]), REPAIR).errors == report.errors[:1]
    assert not any("repair" in error.message for error in report.errors)


def test_the_stray_pixels_of_a_row_are_one_warning():
    image = sheet_image()
    for column in 4, 6, 7:
        image.paste(frame(), cell_box(3, column))
    (warning,) = validate_files(manifest(), encode(image)).warnings
    assert (warning.code, warning.columns) == ("cell-unused", (4, 6, 7))


@pytest.mark.parametrize(
    ("size", "version"),
    [((768, 936), 1), ((500, 609), 1), ((192, 286), 2), ((1920, 2340), 1), ((1535, 1873), 1)],
)
def test_a_sheet_at_any_scale_is_stored_with_every_frame_in_its_place(size, version):
    files = manifest(spriteVersionNumber=version), scaled_sheet(size, version)
    (error,) = validate_files(*files).errors
    assert (error.code, "`pet repair`" in error.message) == ("sheet-size", True)
    report = validate_files(*files, REPAIR)
    assert [note.code for note in report.warnings] == ["sheet-scaled"]
    assert f"was {size[0]}×{size[1]}" in report.warnings[0].message
    stored, original = decode(report.package.sheet.webp), sheet_image(version=version)
    assert stored.size == original.size
    for each in ANIMATIONS:
        box = cell_box(each.row, each.frames - 1)
        assert solid_box(stored.crop(box)) == pytest.approx(solid_box(original.crop(box)), abs=3)


def test_six_columns_of_square_cells_are_not_taken_for_a_version_2_sheet():
    report = validate_leniently(mini_sheet(), Metadata("a", "A"))
    assert "in 6 columns and 9 rows" in report.warnings[0].message
    assert [(note.row, note.columns) for note in report.warnings[1:]] == [(row, (6, 7)) for row in (1, 2, 5)]
    stored = report.package.sheet
    assert (stored.version, stored.states) == (1, STATES)
    # Tripled, still square and sharp, and standing as far above the cell's floor as it did.
    assert stored.image.crop(cell_box(8, 5)).getbbox() == (36, 64, 156, 184)
    assert len(stored.image.getcolors()) == len(decode(mini_sheet()).getcolors())


def test_an_atlas_may_describe_the_sheet_before_it_was_scaled():
    described = schema_manifest(atlas={"width": 768, "height": 936, "cell_width": 96})
    assert validate_files(described, scaled_sheet((768, 936)), REPAIR).ok


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: frame().resize((768, 936)), "one strip for each row"),
        (lambda: sheet_image().crop((96, 0, 1632, 1872)).reduce(2), "one strip for each row"),
        (lambda: sheet_image().crop((0, 0, 1536, 1664)).reduce(2), "one strip for each row"),
        (lambda: sheet_image().crop((0, 0, 1152, 208)), "one strip for each row"),
        (lambda: Image.new("RGBA", (768, 936)), "one strip for each row"),
        (lambda: Image.new("1", (4608, 5616)), "up to 16 megapixels"),
    ],
    ids=["a portrait", "off the grid", "eight rows", "one strip", "blank", "huge"],
)
def test_a_picture_that_cannot_be_scaled_is_not_cut_up_and_scaling_is_not_advised(make, advice):
    data = encode(make(), "PNG", compress_level=1)
    (error,) = validate_files(manifest(), data, REPAIR).errors
    assert (error.code, advice in error.message) == ("sheet-size", True)
    assert validate_files(manifest(), data).errors == (error,)


def test_each_filled_cell_of_a_scaled_sheet_is_marked():
    report = validate_files(manifest(), mini_sheet(), REPAIR)
    picture = decode(marked_sheet(report.sheet_bytes, report.errors, report.warnings))

    def is_amber(column):
        left, top = 150 + column * 96, 28 + 5 * 104
        return ImageStat.Stat(picture.crop((left + 20, top + 1, left + 76, top + 3))).mean[0] > 180

    assert [column for column in range(8) if is_amber(column)] == [6, 7]
