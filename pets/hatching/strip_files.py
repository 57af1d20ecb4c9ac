"""Telling which state a picture is for, from its name."""

import re
from pathlib import Path

from foundation.errors import Refusal
from pets.format.animations import STATES
from pets.hatching.artwork import MAX_PICTURE_BYTES, SUFFIXES


def state_of(filename: str) -> str | None:
    """`idle.png`, and as people also save it: `01_Running_Right.PNG`, `waving (2).png`, `idle.png.jpg`."""
    words = [word for word in re.findall(r"[a-z]+", filename.lower()) if f".{word}" not in SUFFIXES]
    state = "-".join(words)
    return state if state in STATES else None


def read_picture(path: Path) -> bytes:
    """At most one byte over the limit, which is enough to be refused."""
    with path.open("rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)


def read_strips(folder: Path) -> dict[str, bytes]:
    paths: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        state = state_of(path.name)
        if state is None or path.name.startswith(".") or path.suffix.lower() not in SUFFIXES:
            continue
        if state in paths:
            raise Refusal(f"Both {paths[state].name} and {path.name} are the {state} strip. Keep one.")
        paths[state] = path
    if not paths:
        raise Refusal(
            f"{folder} has 0 of {len(STATES)} strips: {', '.join(f'{state}.png' for state in STATES)}. "
            "For a ready-made sheet, give the picture itself."
        )
    return {state: read_picture(path) for state, path in paths.items()}
