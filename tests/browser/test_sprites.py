"""The sprite component, judged by Chromium's pixels. Every cell is filled to its edges with its own colour."""

import io

import pytest
from django.conf import settings
from django.template import Context, Template
from PIL import Image

from harness.factories import build_pet
from harness.packages import encode
from pets.format import battle_sheet, idle_strip
from pets.format.animations import ANIMATIONS, COLUMNS, IDLE, cell_box, sheet_size
from pets.sprites import timing_css

SIZES = (24, 37.5, 61, 96, 120, 203.3)
RED, GREEN = (255, 0, 0), (0, 255, 0)


def sheet_with_one_green_cell(row, column, version=1):
    image = Image.new("RGBA", sheet_size(version), RED)
    image.paste((*GREEN, 255), cell_box(row, column))
    return image


def open_sprites(chromium, sprite_tag, image, sizes=SIZES, **options):
    """A page of the real template and CSS, served from memory, with a sprite of each size at an odd offset."""
    tag = Template("{% load pet_tags %}" + sprite_tag).render(Context({"pet": build_pet("pet")}))
    body = "".join(f'<span style="--size: {size}px; margin: 3.3px">{tag}</span>' for size in sizes)
    css = (settings.STATIC_DIR / "css/pet.css").read_text() + timing_css()
    page = chromium.new_page(viewport={"width": 700, "height": 260}, **options)
    page.route("**/*.webp", lambda route: route.fulfill(body=image, content_type="image/webp"))
    document = f'<!doctype html><style>{css}</style><body style="background: black">{body}'
    page.route("**/page", lambda route: route.fulfill(body=document, content_type="text/html"))
    page.goto("http://sprites.test/page")
    return page


def seek(page, ms):
    page.evaluate("ms => document.getAnimations().forEach(a => { a.pause(); a.currentTime = ms; })", ms)


def brightest(page):
    """The most red and the most green of any pixel."""
    (_, red), (_, green), _ = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getextrema()
    return red, green


KINDS = {
    "strip": ("{% sprite pet %}", IDLE, idle_strip, 1),
    "battle sheet": ('{% sprite pet "waiting" %}', ANIMATIONS[6], battle_sheet, 1),
    "full sheet": ('{% sprite "/full.webp" "review" rows=11 %}', ANIMATIONS[8], encode, 2),
}


@pytest.mark.parametrize("zoom", [0.67, 1, 1.1, 1.75, 3])
@pytest.mark.parametrize("kind", KINDS)
def test_no_neighbouring_frame_bleeds_in(chromium, kind, zoom):
    tag, animation, derive, version = KINDS[kind]
    image = derive(sheet_with_one_green_cell(animation.row, 3, version))
    with open_sprites(chromium, tag, image, device_scale_factor=zoom) as page:
        seek(page, sum(animation.durations_ms[:3]) + 10)
        for scaling in ("", "zoom: 0.9", "transform: translate(0.4px, 0.3px) scale(0.93)"):
            page.evaluate("css => document.body.style.cssText = `background: black; ${css}`", scaling)
            red, green = brightest(page)
            assert green > 240
            assert red < 40, scaling  # lossy WebP leaves a little


def test_each_frame_shows_for_its_time(chromium):
    with open_sprites(chromium, '{% sprite "/full.webp" "idle" %}', b"", sizes=[96]) as page:
        for animation in ANIMATIONS:
            page.locator(".sprite").evaluate(
                "(sprite, state) => sprite.dataset.state = state", animation.name
            )
            start = 0
            for column, duration in enumerate(animation.durations_ms):
                for moment in (start + 1, start + duration - 1):
                    seek(page, moment)
                    position = page.locator(".sprite").evaluate("s => getComputedStyle(s).backgroundPosition")
                    x, y = (float(part.rstrip("%px")) / 100 for part in position.split())
                    assert (round(x * (COLUMNS - 1), 3), round(y * 8, 3)) == (column, animation.row)
                start += duration


def test_reduced_motion_shows_idles_first_frame_in_every_state(chromium):
    image = battle_sheet(sheet_with_one_green_cell(0, 0))
    with open_sprites(chromium, '{% sprite pet "failed" %}', image, reduced_motion="reduce") as page:
        assert page.evaluate("document.getAnimations().length") == 0
        red, green = brightest(page)
    assert (red < 40, green > 240) == (True, True)
