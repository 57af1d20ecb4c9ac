"""Strips as image models draw them: each at its own zoom, with slumps, tall jumps and hems that touch."""

import pytest
from PIL import Image, ImageDraw

from pets.format.animations import BY_NAME
from pets.hatching.fitting import fit
from pets.hatching.problems import ArtProblem
from pets.hatching.strips import read_strip
from tests.support.sheets import solid_box

PITCH, GROUND = 90, 190
SLUMP = (100, 100, 86, 70, 60, 60, 55, 40)


def strip(frames, zoom=1.0, *, heights=None, lifts=None, half_width=18, cape=0, arm=()):
    """A figure 100 high, evenly spaced. A cape of 45 or more touches its neighbours'."""
    image = Image.new("RGBA", (frames * PITCH + 20, GROUND + 10))
    draw = ImageDraw.Draw(image)
    for index in range(frames):
        x, feet = 10 + PITCH * index + PITCH // 2, GROUND - (lifts[index] if lifts else 0)
        top = feet - (heights[index] if heights else 100)
        if cape:
            draw.polygon([(x, top + 30), (x + cape, feet - 8), (x - cape, feet - 8)], "red")
        if index in arm:
            draw.rectangle((x + 12, top - 25, x + 18, top + 40), "blue")
        draw.rectangle((x - half_width, top, x + half_width, feet - 1), (index * 25, 90, 200))
    return image.resize((round(image.width * zoom), round(image.height * zoom)), Image.Resampling.NEAREST)


def fitted(strips):
    """Each frame's height, by state, and the notes."""
    notes = []
    cells = fit({state: read_strip(image, BY_NAME[state]) for state, image in strips.items()}, notes)
    boxes = {state: [solid_box(cell) for cell in row] for state, row in cells.items()}
    assert all(0 < left < right < 192 and top > 0 for row in boxes.values() for left, top, right, _ in row)
    return {state: [box[3] - box[1] for box in row] for state, row in boxes.items()}, notes


@pytest.mark.parametrize("zooms", [(1,) * 6, (1.3, 1, 1.9, 1.5, 1.06, 1.24)], ids=["one scale", "six zooms"])
def test_a_standing_pet_is_one_height_in_every_row_and_fills_its_cell(zooms):
    heights, _ = fitted(
        {
            "idle": strip(6, zooms[0]),
            "running-right": strip(8, zooms[1], half_width=21),
            "waving": strip(4, zooms[2], arm=(1, 2)),
            "jumping": strip(5, zooms[3], heights=(70, 100, 125, 100, 70), lifts=(0, 20, 50, 20, 0)),
            "failed": strip(8, zooms[4], heights=SLUMP),
            "review": strip(6, zooms[5], cape=35),
        }
    )
    standing = [row[1 if state == "jumping" else 0] for state, row in heights.items()]
    assert 187 <= min(standing) <= max(standing) <= min(standing) * 1.03
    assert heights["failed"] == pytest.approx([standing[0] * each / 100 for each in SLUMP], abs=4)


def test_a_pet_drawn_smaller_on_a_canvas_of_the_same_height_is_brought_to_size():
    heights, _ = fitted({"idle": strip(6), "waving": strip(4, heights=[80] * 4, half_width=14)})
    assert heights["waving"][0] == pytest.approx(heights["idle"][0], abs=2)


def test_a_tall_jump_frame_shrinks_alone_and_with_a_note():
    level, no_notes = fitted({"idle": strip(6), "jumping": strip(5)})
    tall, notes = fitted({"idle": strip(6), "jumping": strip(5, heights=(100, 100, 140, 100, 100))})
    assert (level["idle"][0], no_notes) == (198, [])
    assert tall["idle"][0] == tall["jumping"][0] == 188
    assert notes == [
        "Shrank 1 frame of jumping by up to 24% to fit the cell. The other rows keep their size."
    ]


@pytest.mark.parametrize("state", ["waiting", "running-right"])
def test_a_pet_that_lies_down_is_not_stretched_to_its_standing_height_and_shrinks_no_other_row(state):
    frames = BY_NAME[state].frames
    lying = strip(frames, 1.5, heights=[46] * frames, half_width=40)
    heights, _ = fitted({"idle": strip(6), "review": strip(6, 1.2), state: lying})
    assert heights["idle"][0] == 198
    assert heights[state][0] == pytest.approx(198 * 0.46, rel=0.05)


def test_evenly_spaced_frames_are_parted_where_their_hems_touch():
    cells = fit({"idle": read_strip(strip(6, cape=48), BY_NAME["idle"])})["idle"]
    assert [cell.getpixel((96, 100))[0] for cell in cells] == [0, 25, 50, 75, 100, 125]
    widths = [solid_box(cell)[2] - solid_box(cell)[0] for cell in cells]
    assert max(widths) - min(widths) <= 12


@pytest.mark.parametrize(("drawn", "state"), [(5, "idle"), (7, "idle"), (3, "idle"), (8, "waving")])
def test_the_wrong_number_of_touching_frames_is_counted_and_never_forced(drawn, state):
    with pytest.raises(ArtProblem, match=f"has {drawn} frames; it needs {BY_NAME[state].frames}"):
        read_strip(strip(drawn, cape=48), BY_NAME[state])
