import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from harness.packages import encode, frame, sheet, sheet_image
from pets.format import Options, validate_files
from pets.format.animations import ANIMATIONS, BY_NAME, cell_box
from pets.hatching.fitting import BASELINE, fit
from pets.hatching.hatch import Details, hatch
from pets.hatching.masks import above, count
from pets.hatching.problems import ArtProblem
from pets.hatching.strips import read_strip
from tests.support.sheets import mini_sheet, solid_box, without_cells
from tests.support.strips import CLEAR, GREEN, MAGENTA, cells_of, exact_strips, messy_strip, messy_strips, png

WHITE = (255, 255, 255, 255)
WAVING = BY_NAME["waving"]
SHEET = sheet_image()
STRIPS = exact_strips(SHEET)


def hatched(art, **options):
    report = hatch(art, Details("Mochi"), **options).report
    assert (report.errors, report.warnings) == ((), ())
    return report.package.sheet.image


def refusals(art, **options):
    return [error.message for error in hatch(art, Details("Mochi"), **options).report.errors]


def fitted(**strips):
    return fit({state: read_strip(strip, BY_NAME[state]) for state, strip in strips.items()})


def width(cell):
    return solid_box(cell)[2] - solid_box(cell)[0]


def blob(fill=(240, 170, 90), outline=(40, 30, 30)):
    """Drawn large and reduced, so that its edge blends with whatever is behind it."""
    image = Image.new("RGBA", (768, 832))
    ImageDraw.Draw(image).ellipse((140, 200, 620, 780), fill, outline, 10)
    return image.reduce(4)


def error_on(backdrop, found, original):
    """How many pixels differ visibly once both are shown on one backdrop."""
    shown = (
        Image.alpha_composite(Image.new("RGBA", i.size, backdrop), i).convert("RGB")
        for i in (found, original)
    )
    return sum(count(above(band, 48)) for band in ImageChops.difference(*shown).split())


def test_a_sheet_cut_into_strips_hatches_back_to_the_same_pixels():
    assert hatched(STRIPS).tobytes() == SHEET.tobytes()


def test_whole_rows_with_their_empty_cells_keep_their_pixels_too():
    rows = {
        each.name: png(SHEET.crop((0, each.row * 208, 1536, each.row * 208 + 208))) for each in ANIMATIONS
    }
    assert hatched(rows).tobytes() == SHEET.tobytes()


@pytest.mark.parametrize("background", [GREEN, MAGENTA])
def test_enlarged_uneven_strips_on_a_colour_hatch_with_no_fringe(background):
    original = Image.new("RGBA", SHEET.size)
    for each in ANIMATIONS:
        for column in range(each.frames):
            original.paste(blob((200, 200, 200), (40, 40, 40)), cell_box(each.row, column))
    image = hatched(messy_strips(original, background))
    red, green, _ = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB").split()
    assert (
        ImageChops.difference(red, green).getextrema()[1] <= 12
    )  # the art is grey, so any colour is the key's
    cells = [cell for each in ANIMATIONS if each.name != "jumping" for cell in cells_of(image, each)]
    assert {solid_box(cell)[3] for cell in cells} <= {BASELINE - 1, BASELINE}
    assert max(map(width, cells)) - min(map(width, cells)) <= 2


@pytest.mark.parametrize(
    ("background", "fill"),
    [(GREEN, (240, 60, 60)), (GREEN, (90, 190, 80)), (MAGENTA, (250, 150, 220)), (WHITE, (255, 255, 255))],
    ids=["red on green", "green on green", "pink on magenta", "white on white"],
)
def test_keying_an_exact_strip_gives_back_the_art_in_place(background, fill):
    strip = Image.new("RGBA", (768, 208), background)
    for column in range(4):
        strip.alpha_composite(blob(fill), (column * 192, 0))
    cell = fitted(waving=strip)["waving"][2]
    assert error_on("black", cell, blob(fill)) + error_on("white", cell, blob(fill)) <= 10


def test_a_noisy_jpeg_background_comes_off():
    strip = messy_strip([blob()] * 4, (30, 200, 70, 255))
    noise = Image.frombytes("RGB", strip.size, random.Random(0).randbytes(strip.width * strip.height * 3))
    photo = encode(Image.blend(strip.convert("RGB"), noise, 0.05), "JPEG", quality=75)
    for cell in cells_of(hatched(STRIPS | {"waving": photo}), WAVING):
        red, green, _, alpha = cell.split()
        assert (
            count(above(ImageChops.multiply(ImageChops.subtract(green, red), alpha), 32)) == 0
        )  # the key itself gives 170


def test_a_fitted_strip_matches_the_exact_ones_in_size_and_ground():
    image = hatched(STRIPS | {"waving": png(messy_strip(cells_of(SHEET, WAVING), zoom=2.6))})
    for found, original in zip(cells_of(image, WAVING), cells_of(SHEET, WAVING), strict=True):
        assert solid_box(found) == pytest.approx(solid_box(original), abs=3)
    assert image.crop(cell_box(0, 0)) == SHEET.crop(cell_box(0, 0))


def test_strips_drawn_at_different_zooms_give_a_pet_of_one_size():
    cells = fitted(idle=messy_strip([blob()] * 6, zoom=1.3), waving=messy_strip([blob()] * 4, zoom=2))
    assert width(cells["idle"][0]) == pytest.approx(width(cells["waving"][0]), abs=2)


def test_a_smaller_pose_among_strips_of_one_scale_stays_smaller():
    small = Image.new("RGBA", (192, 208))
    small.paste(blob().resize((192, 146)), (0, 60))
    cells = fitted(idle=messy_strip([blob()] * 6), waving=messy_strip([small] * 4))
    crouched, standing = (solid_box(cells[state][0]) for state in ("waving", "idle"))
    assert (crouched[3] - crouched[1]) / (standing[3] - standing[1]) == pytest.approx(0.7, abs=0.03)
    assert width(cells["waving"][0]) == pytest.approx(width(cells["idle"][0]), abs=2)


def test_a_jump_leaves_the_ground_and_stays_in_its_cell():
    strip = Image.new("RGBA", (1100, 400))
    for index, lift in enumerate((0, 80, 160, 80, 0)):
        strip.paste(blob(), (index * 220, 190 - lift))
    boxes = [solid_box(cell) for cell in fitted(jumping=strip)["jumping"]]
    assert boxes[0][3] == boxes[4][3] > boxes[1][3] > boxes[2][3]
    assert boxes[2][1] > 0


def test_small_pixel_art_is_enlarged_without_blur():
    strip = Image.new("RGBA", (128, 32))
    for index in range(4):
        strip.paste("red", (index * 32 + 6, 8, index * 32 + 26, 30))
    assert {colour for _, colour in fitted(waving=strip)["waving"][0].getcolors()} == {
        CLEAR,
        (255, 0, 0, 255),
    }


@pytest.mark.parametrize(
    "places",
    [
        [(0, 0), (118, 0), (400, 0), (620, 0)],
        [(0, 0), (300, 0), (0, 220), (300, 220)],
        [(0, 0), (140, 0), (290, 0), (560, 0)],
    ],
    ids=["two touching", "on two lines", "off the grid at the exact size"],
)
def test_frames_are_found_in_order_wherever_they_are(places):
    colours = [(200, 0, 0), (0, 0, 200), (200, 200, 0), (0, 200, 200)]
    strip = Image.new("RGBA", (places[-1][0] + 208, places[-1][1] + 208))
    for colour, place in zip(colours, places, strict=True):
        strip.alpha_composite(blob(colour), place)
    cells = fitted(waving=strip)["waving"]
    assert [cell.getpixel((96, 130))[:3] for cell in cells] == colours
    assert max(map(width, cells)) - min(map(width, cells)) <= 8


def test_a_loose_part_stays_with_its_frame_and_dust_is_dropped():
    hatted = blob()
    hatted.paste("blue", (80, 20, 112, 40))
    strip = messy_strip([blob(), hatted, blob(), blob()], CLEAR)
    strip.paste("blue", (2, 2, 4, 4))
    cells = fitted(waving=strip)["waving"]
    assert [(0, 0, 255, 255) in {c for _, c in cell.getcolors(50_000)} for cell in cells] == [
        False,
        True,
        False,
        False,
    ]
    assert solid_box(cells[0]) == pytest.approx(solid_box(cells[2]), abs=1)


def test_mirroring_flips_each_frame_and_keeps_their_order():
    without_left = {state: strip for state, strip in STRIPS.items() if state != "running-left"}
    expected = [ImageOps.mirror(frame(row=1, column=column)) for column in range(8)]
    for art in without_left, sheet():
        assert cells_of(hatched(art, mirror=True), BY_NAME["running-left"]) == expected
    (refusal,) = refusals(without_left)
    assert refusal.startswith("The running-left strip is missing (8 of 9 strips were found)")


def test_every_bad_strip_is_named_with_what_was_found():
    gap = Image.new("RGBA", (1152, 208))
    gap.paste(SHEET.crop((0, 0, 960, 208)))
    speckled = Image.frombytes("RGB", (300, 100), random.Random(0).randbytes(90_000))
    bad = {
        "idle": png(gap),
        "running-right": png(Image.new("RGB", (900, 200), "lime")),
        "waving": png(messy_strip([blob()] * 5)),
        "jumping": png(messy_strip([blob()] * 3)),
        "failed": b"GIF89a",
        "waiting": png(speckled),
        "running": png(Image.new("1", (5000, 4000))),
        "review": STRIPS["review"][:-40],
    }
    starts = [
        "The idle strip has 5 frames; it needs 6.",
        "The running-right strip has 0 frames; it needs 8.",
        "The waving strip has 5 frames; it needs 4.",
        "The jumping strip has 3 frames; it needs 5.",
        "The failed strip is a GIF;",
        "The waiting strip has a background that is not transparent",
        "The running strip is 5000×4000; the limit is 16 megapixels",
        "The review strip is truncated or damaged.",
    ]
    assert [text[: len(start)] for text, start in zip(refusals(STRIPS | bad), starts, strict=True)] == starts


def test_a_picture_of_noise_is_given_up_on():
    noise = Image.frombytes("1", (1600, 800), random.Random(0).randbytes(160_000)).convert("L")
    with pytest.raises(ArtProblem, match="speckled"):
        fitted(idle=Image.merge("RGBA", [noise] * 4))


@pytest.mark.parametrize("size", [(1, 1), (16_000, 1), (1, 16_000), (7, 3)])
@pytest.mark.parametrize("colour", [CLEAR, GREEN, (9, 9, 9, 100)])
def test_a_degenerate_picture_is_refused_and_crashes_nothing(size, colour):
    with pytest.raises(ArtProblem, match="it needs 6"):
        fitted(idle=Image.new("RGBA", size, colour))


@pytest.mark.parametrize("version", [1, 2])
def test_a_ready_made_sheet_keeps_its_pixels_and_loses_its_strays(version):
    image = sheet_image(version=version)
    image.paste(frame(), cell_box(3, 7))
    assert hatched(png(image)).tobytes() == sheet_image(version=version).tobytes()


def test_an_enlarged_sheet_on_a_colour_is_keyed_and_scaled():
    flat = Image.alpha_composite(Image.new("RGBA", SHEET.size, MAGENTA), SHEET).resize((1920, 2340))
    box = cell_box(8, 5)
    assert solid_box(hatched(png(flat)).crop(box)) == pytest.approx(solid_box(SHEET.crop(box)), abs=1)


def test_a_sheet_of_other_proportions_is_refused():
    assert refusals(png(Image.new("RGBA", (1024, 1024))))[0].startswith("The sheet is 1024×1024; it must be")


def test_a_jpeg_of_endless_scans_is_refused():
    jpeg = encode(Image.new("RGB", (1536, 1872)), "JPEG", progressive=True)
    last_scan = jpeg[jpeg.rindex(b"\xff\xda") : -2]
    assert "damaged" in refusals(jpeg[:-2] + last_scan * 100 + jpeg[-2:])[0]


def test_a_sheet_whose_frames_miss_the_grid_is_not_cut_through_them():
    image = SHEET.copy()
    image.paste(SHEET.crop((-90, 624, 1446, 832)), (0, 624))
    (refusal,) = refusals(png(Image.alpha_composite(Image.new("RGBA", SHEET.size, GREEN), image)))
    assert "across two cells, in waving." in refusal


@pytest.mark.parametrize(
    ("make", "note"),
    [(mini_sheet, "in 6 columns and 9 rows"), (lambda: without_cells([(0, 6)], 2), "the neutral frame")],
)
def test_a_sheet_that_the_site_would_repair_hatches_into_files_that_need_no_repair(make, note):
    result = hatch(make(), Details("Mochi"))
    assert note in result.notes[0]
    assert validate_files(*result.report.files, Options(strict=True)).ok
