import io
import json
import zipfile

import pytest
from PIL import Image, ImageStat

from harness.packages import encode, manifest, real_sized_sheet, sheet, sheet_image, valid_package
from pets import format as fmt
from pets.format.animations import cell_box
from pets.format.images import decode


@pytest.mark.parametrize("version", [1, 2])
def test_derived_images_have_one_size_for_both_versions(version):
    assert decode(fmt.idle_strip(sheet(version=version))).size == (864, 156)
    assert decode(fmt.battle_sheet(sheet(version=version))).size == (768, 936)


def test_derived_images_of_a_real_sized_sheet_are_small():
    stored = real_sized_sheet()
    assert 1_700_000 < len(stored) < 2_400_000
    assert len(fmt.idle_strip(stored)) < 50_000
    assert len(fmt.battle_sheet(stored)) < 250_000


@pytest.mark.parametrize(
    ("derive", "cell"), [(fmt.idle_strip, fmt.STRIP_CELL), (fmt.battle_sheet, fmt.BATTLE_CELL)]
)
def test_a_frame_that_fills_its_cell_does_not_bleed_into_the_next(derive, cell):
    image = Image.new("RGBA", (1536, 1872))
    image.paste("red", cell_box(0, 1))
    width, height = cell
    assert decode(derive(image)).getbbox() == (width + 1, 1, 2 * width - 1, height - 1)


def test_the_nine_row_form_is_a_clean_version_1_sheet():
    assert decode(fmt.nine_row_sheet(sheet(version=2))).tobytes() == sheet_image().tobytes()
    assert fmt.nine_row_sheet(sheet()) == sheet()


@pytest.mark.parametrize("name", ["Mochi", "咕咚", "W" * 80])
def test_a_link_preview_keeps_its_text_inside_the_card(name):
    card = decode(fmt.link_preview(sheet(), name, "by Ann"))
    assert card.size == (1200, 630)
    assert len(card.crop((1170, 0, 1200, 630)).getcolors()) == 1
    assert len(card.crop((600, 170, 1160, 240)).getcolors(10_000)) > 1


def test_only_the_bad_cell_is_marked():
    image = sheet_image()
    image.paste(0, cell_box(4, 3))
    report = fmt.validate_files(manifest(), encode(image))
    picture = decode(fmt.marked_sheet(report.sheet_bytes, report.errors))

    def is_red(row, column):
        left, top = 150 + column * 96, 28 + row * 104
        return ImageStat.Stat(picture.crop((left + 20, top + 1, left + 76, top + 3))).mean[0] > 180

    assert [(row, column) for row in range(9) for column in range(8) if is_red(row, column)] == [(4, 3)]


def test_what_is_no_sheet_has_no_picture():
    assert fmt.marked_sheet(b"<svg/>") is None


def test_a_download_is_a_strictly_valid_package_of_two_files():
    package = valid_package(name="咕咚", version=2, spriteVersionNumber=None, license="MIT", secret="x")
    download = fmt.write_zip(fmt.write_manifest(package.metadata, 2), package.sheet.webp)
    report = fmt.validate_zip(download, fmt.Options(strict=True))
    assert report.package == package
    assert report.manifest_bytes.startswith(b"{")
    assert json.loads(report.manifest_bytes)["spriteVersionNumber"] == 2
    assert zipfile.ZipFile(io.BytesIO(download)).namelist() == ["pet.json", "spritesheet.webp"]


def test_the_bytes_that_served_hashes_cover_never_change():
    written = fmt.write_manifest(fmt.Metadata("a", "Å", author="Ann"), 1)
    assert written.decode() == (
        '{\n  "id": "a",\n  "displayName": "Å",\n  "description": "",\n  "spriteVersionNumber": 1,\n'
        '  "spritesheetPath": "spritesheet.webp",\n  "author": "Ann"\n}\n'
    )
    assert fmt.sha256(fmt.write_zip(written, b"sheet")) == (
        "dcd207a42cd5ddcf4ae7d2e27c8dee5278ed3b0b0b314d00c2cf5e071159decb"
    )
