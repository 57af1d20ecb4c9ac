import json
from functools import cache
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageOps

from pets.bundled import PACKAGES_DIR
from pets.bundled.art.__main__ import main
from pets.bundled.art.canvas import GROUND_ROW, HEIGHT, SCALE, WIDTH, Canvas
from pets.bundled.art.cast import CAST
from pets.bundled.art.joint import Joint
from pets.bundled.art.palette import GOLD
from pets.bundled.art.shapes import box
from pets.bundled.art.sheets import SHEET_NAME, draw_sheet, manifest
from pets.format.animations import ANIMATIONS, cell_box
from pets.format.validator import Options, validate_path
from pets.hatching.masks import connected_shapes

every_pet = pytest.mark.parametrize("pet", CAST, ids=lambda pet: pet.id)


def committed_sheet(pet):
    with Image.open(PACKAGES_DIR / pet.id / SHEET_NAME) as image:
        return image.convert("RGBA")


@cache
def rows(pet):
    """The committed frames of each state, at one pixel per art pixel."""
    sheet = committed_sheet(pet)
    return {
        animation.name: [
            sheet.crop(cell_box(animation.row, column)).reduce(SCALE) for column in range(animation.frames)
        ]
        for animation in ANIMATIONS
    }


def every_frame(pet):
    return [
        (f"{state} {index}", frame) for state, row in rows(pet).items() for index, frame in enumerate(row)
    ]


def silhouette(frame):
    return frame.getchannel("A")


def count(mask):
    return mask.width * mask.height - mask.histogram()[0]


def test_the_packages_are_exactly_the_cast_of_at_least_twelve():
    assert sorted(path.parent.name for path in PACKAGES_DIR.glob("*/pet.json")) == sorted(
        pet.id for pet in CAST
    )
    assert len(CAST) >= 12


@every_pet
def test_the_committed_package_is_what_the_code_draws(pet):
    same_pixels = committed_sheet(pet).tobytes() == draw_sheet(pet).tobytes()
    assert same_pixels, "Run `python -m pets.bundled.art` and commit the result."
    assert json.loads((PACKAGES_DIR / pet.id / "pet.json").read_bytes()) == manifest(pet)


@every_pet
def test_the_package_passes_strict_validation_as_public_domain(pet):
    report = validate_path(PACKAGES_DIR / pet.id, Options(strict=True))
    assert report.errors == report.warnings == ()
    assert report.package.metadata.license == "CC0-1.0"


@every_pet
def test_every_frame_has_another_outline_than_the_one_before(pet):
    for state, row in rows(pet).items():
        for index, (before, after) in enumerate(pairwise([*row, row[0]])):
            assert count(ImageChops.difference(silhouette(before), silhouette(after))), (state, index)


@every_pet
def test_no_row_borrows_a_frame_from_another(pet):
    frames = [frame for row in rows(pet).values() for frame in {frame.tobytes() for frame in row}]
    assert len(set(frames)) == len(frames)


@every_pet
def test_running_left_is_running_right_facing_the_other_way(pet):
    assert [ImageOps.mirror(frame) for frame in rows(pet)["running-right"]] == rows(pet)["running-left"]


@every_pet
def test_it_stands_on_the_common_baseline_and_fills_its_cell(pet):
    for frame in rows(pet)["idle"]:
        left, top, right, bottom = frame.getbbox()
        assert bottom == GROUND_ROW + 2
        assert max(right - left, bottom - top) >= 40


@every_pet
def test_a_jump_peaks_in_the_middle_and_lands(pet):
    crouch, rise, peak, fall, landing = (
        GROUND_ROW + 2 - frame.getbbox()[3] for frame in rows(pet)["jumping"]
    )
    assert crouch == landing == 0
    assert peak >= 5
    assert peak > max(rise, fall)


@every_pet
def test_failing_leaves_it_deflated(pet):
    assert rows(pet)["failed"][-1].getbbox()[1] >= rows(pet)["idle"][0].getbbox()[1] + 8


@every_pet
def test_every_frame_is_one_piece_clear_of_the_cell_edge(pet):
    for name, frame in every_frame(pet):
        left, top, right, bottom = frame.getbbox()
        assert min(left, top, WIDTH - right, HEIGHT - bottom) > 0, name
        assert len(connected_shapes(silhouette(frame))) == 1, name


def test_no_two_pets_share_a_silhouette():
    for one, other in combinations(CAST, 2):
        a, b = (silhouette(rows(pet)["idle"][0]) for pet in (one, other))
        overlap = count(ImageChops.darker(a, b)) / count(ImageChops.lighter(a, b))
        assert overlap < 0.8, (one.id, other.id)


def test_a_drawing_too_big_for_its_cell_is_refused_rather_than_cropped():
    canvas = Canvas()
    Joint(canvas, yaw=0).part(box(-24, 0, 24, 10), GOLD)
    with pytest.raises(ValueError, match="4 px too big"):
        canvas.image()


def test_the_command_writes_the_chosen_package_and_a_contact_sheet(tmp_path):
    main(["--pet", "ping", "--out", str(tmp_path / "out"), "--contact-sheet", str(tmp_path / "all.png")])
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["ping"]
    assert validate_path(tmp_path / "out" / "ping", Options(strict=True)).ok
    with Image.open(tmp_path / "all.png") as sheet:
        assert sheet.size == (9 * 192, 208)
