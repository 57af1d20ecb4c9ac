"""A pet's own animations: `frame` and `animations` in pet.json, which the Codex CLI plays and the site only keeps."""

from itertools import product
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from foundation.translation import gettext as _
from pets.format.animations import CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROWS_BY_VERSION, STATES, sheet_size
from pets.format.findings import Findings, quoted
from pets.format.limits import MAX_ANIMATION_NAME, MAX_ANIMATION_STEPS, MAX_ANIMATIONS, MAX_FPS, MAX_FRAMES
from pets.format.text import scrub_text
from pets.format.wording import grouped, library_message

# The two keys, as they are written to pet.json. Most pets have neither.
Playback = dict[str, Any]
KEYS = ("frame", "animations")
_BUILT_IN = {*STATES, "move_right", "move_left", "wave", "bounce", "sad"}


class _Frame(BaseModel):
    width: int = Field(gt=0)
    height: int = Field(gt=0)
    columns: int = Field(gt=0)
    rows: int = Field(gt=0)


class _Animation(BaseModel):
    frames: list[Annotated[int, Field(ge=0)]] = Field(min_length=1)
    fps: int | float | None = Field(None, gt=0, le=MAX_FPS)
    loop: bool | None = None
    fallback: str = ""


def read_playback(document: dict[str, Any], version: int, findings: Findings) -> Playback:
    """What the CLI can play on a sheet of this version. It would refuse the whole pet over the rest."""
    playback: Playback = {}
    try:
        frame = _read_frame(document.get("frame"), version)
    except ValueError as error:
        _drop_key("frame", error, findings)
        return playback  # the animations count their frames on that grid
    if document.get("frame") is not None:
        playback["frame"] = frame.model_dump()
    if animations := _read_animations(document.get("animations"), frame.columns * frame.rows, findings):
        playback["animations"] = animations
    return playback


def for_nine_rows(playback: Playback) -> Playback:
    """What is left of it when a sheet is cut to version 1."""
    if frame := playback.get("frame"):
        playback = playback | {"frame": frame | {"rows": sheet_size(1)[1] // frame["height"]}}
    return read_playback(playback, 1, Findings())


def named_cells(playback: Playback, version: int) -> set[tuple[int, int]]:
    """The cells that it may show, by row and column. A grid of its own may use any of them."""
    if _read_frame(playback.get("frame"), version) != _read_frame(None, version):
        return set(product(range(ROWS_BY_VERSION[version]), range(COLUMNS)))
    animations = playback.get("animations", {}).values()
    return {divmod(index, COLUMNS) for animation in animations for index in animation["frames"]}


def _read_frame(stated: object, version: int) -> _Frame:
    if stated is None:
        return _Frame(width=CELL_WIDTH, height=CELL_HEIGHT, columns=COLUMNS, rows=ROWS_BY_VERSION[version])
    frame = _Frame.model_validate(stated)
    width, height = sheet_size(version)
    if (frame.width * frame.columns, frame.height * frame.rows) != (width, height):
        raise ValueError(
            _("its grid must cover the sheet's %(width)s×%(height)s pixels exactly")
            % {"width": width, "height": height}
        )
    if frame.columns * frame.rows > MAX_FRAMES:
        raise ValueError(_("a grid may have %(limit)s frames") % {"limit": MAX_FRAMES})
    return frame


def _read_animations(stated: object, frames: int, findings: Findings) -> dict[str, Any]:
    if not stated:
        return {}
    if not isinstance(stated, dict) or len(stated) > MAX_ANIMATIONS:
        _drop_key(
            "animations",
            _("it must be an object that names up to %(limit)s animations") % {"limit": MAX_ANIMATIONS},
            findings,
        )
        return {}
    kept: dict[str, _Animation] = {}
    for name, value in stated.items():
        try:
            animation = _Animation.model_validate(value)
            if not name or name != scrub_text(name, MAX_ANIMATION_NAME):
                raise ValueError(
                    _("its name must be plain text of up to %(limit)s characters")
                    % {"limit": MAX_ANIMATION_NAME}
                )
            if max(animation.frames) >= frames:
                raise ValueError(
                    _("the sheet's frames are numbered from 0 to %(last)s") % {"last": frames - 1}
                )
            if sum(len(each.frames) for each in (animation, *kept.values())) > MAX_ANIMATION_STEPS:
                raise ValueError(
                    _("all animations together may list %(limit)s frames")
                    % {"limit": grouped(MAX_ANIMATION_STEPS)}
                )
            kept[name] = animation
        except ValueError as error:
            message = _(
                "The animation %(name)s is left out, because the Codex CLI cannot play it: %(reason)s."
            )
            _drop(message, name, error, findings)
    for name, animation in kept.items():
        if animation.fallback not in {"", *_BUILT_IN, *kept}:
            message = _(
                "The fallback of %(name)s is left out, because the Codex CLI cannot play it: %(reason)s."
            )
            _drop(message, name, _("there is no such animation"), findings)
            animation.fallback = ""
    return {name: animation.model_dump(exclude_defaults=True) for name, animation in kept.items()}


def _drop_key(key: str, why: str | ValueError, findings: Findings) -> None:
    _drop(_("%(name)s is left out, because the Codex CLI cannot play it: %(reason)s."), key, why, findings)


def _drop(message: str, name: str, why: str | ValueError, findings: Findings) -> None:
    if isinstance(why, ValidationError):
        first = why.errors()[0]
        why = (
            _("%(key)s is wrong (%(reason)s)")
            % {"key": quoted(first["loc"][0]), "reason": library_message(first["msg"])}
            if first["loc"]
            else _("it is not an object")
        )
    found, advice = message % {"name": quoted(name), "reason": why}, _("Correct it in pet.json.")
    findings.warn("animation-invalid", f"{found} {advice}", field="animations")
