"""From a character to its sprite sheet, its package, and a contact sheet to judge it by."""

import json
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from pets.bundled.art.canvas import HEIGHT, SCALE, WIDTH, Canvas
from pets.bundled.art.poses import POSES
from pets.bundled.art.rig import Character, Rig
from pets.format.animations import ANIMATIONS, COLUMNS, STATES
from pets.format.images import lossless_webp

SHEET_NAME = "spritesheet.webp"
PAGE_COLOUR = "#1b1733"


def draw_frames(character: Character, state: str) -> list[Image.Image]:
    if state == "running-left":
        return [ImageOps.mirror(frame) for frame in draw_frames(character, "running-right")]
    frames = []
    for pose in POSES[state]:
        canvas = Canvas()
        character.draw(Rig(canvas, pose))
        frames.append(canvas.image())
    return frames


def draw_sheet(character: Character) -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * WIDTH, len(ANIMATIONS) * HEIGHT))
    rows = {state: draw_frames(character, state) for state in STATES if state != "running-left"}
    rows["running-left"] = [ImageOps.mirror(frame) for frame in rows["running-right"]]
    for animation in ANIMATIONS:
        for column, frame in enumerate(rows[animation.name]):
            sheet.paste(frame, (column * WIDTH, animation.row * HEIGHT))
    return ImageOps.scale(sheet, SCALE, Image.Resampling.NEAREST)


def manifest(character: Character) -> dict[str, object]:
    return {
        "id": character.id,
        "displayName": character.name,
        "description": character.description,
        "spritesheetPath": SHEET_NAME,
        "kind": character.kind,
        "tags": list(character.tags),
        "license": "CC0-1.0",
        "author": "Codex Arena",
    }


def write_package(character: Character, parent: Path) -> None:
    folder = parent / character.id
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(manifest(character), indent=2, ensure_ascii=False)
    (folder / "pet.json").write_text(text + "\n", encoding="utf-8")
    (folder / SHEET_NAME).write_bytes(lossless_webp(draw_sheet(character), thorough=True))


def contact_sheet(characters: Sequence[Character]) -> Image.Image:
    """A line for each pet, with the third frame of each of its rows, on the site's background."""
    page = Image.new("RGB", (len(ANIMATIONS) * WIDTH, len(characters) * HEIGHT), PAGE_COLOUR)
    for line, character in enumerate(characters):
        for animation in ANIMATIONS:
            frame = draw_frames(character, animation.name)[2]
            page.paste(frame, (animation.row * WIDTH, line * HEIGHT), frame)
    return ImageOps.scale(page, SCALE, Image.Resampling.NEAREST)
