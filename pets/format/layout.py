"""What a manifest says about its sheet, checked against the sheet itself."""

from foundation.translation import gettext as _
from pets.format.animations import (
    BY_NAME,
    CELL_HEIGHT,
    CELL_WIDTH,
    COLUMNS,
    IDLE,
    ROWS_BY_VERSION,
    STATES,
    sheet_size,
)
from pets.format.findings import Findings, quoted
from pets.format.manifest import Document, uses_schema


def required_states(document: Document, findings: Findings) -> frozenset[str] | None:
    """The states that must be drawn where the manifest lists them; None means every row."""
    states = document.get("states") if uses_schema(document) else None
    if states is None:
        return None
    if not isinstance(states, list) or len(states) > len(STATES) * 2:
        findings.error(
            "states-invalid",
            _(
                '"states" is %(value)s; it must be a list of up to %(limit)s entries such as {"name": '
                '"idle", "row": 0, "frames": 6}.'
            )
            % {"value": quoted(states), "limit": len(STATES)},
            field="states",
        )
        return frozenset({IDLE.name})
    return frozenset({IDLE.name, *filter(None, (_check_state(state, findings) for state in states))})


def _check_state(state: object, findings: Findings) -> str | None:
    name = state.get("name") if isinstance(state, dict) else None
    animation = BY_NAME.get(name.strip().lower().replace("_", "-")) if isinstance(name, str) else None
    if animation is None or not isinstance(state, dict):
        findings.error(
            "state-unknown",
            _('"states" lists %(value)s; each entry needs a "name" out of %(states)s. Rename or remove it.')
            % {"value": quoted(name or state), "states": ", ".join(STATES)},
            field="states",
        )
        return None
    for key, wanted in (("row", animation.row), ("frames", animation.frames)):
        if key in state and not _same_number(state[key], wanted):
            findings.error(
                "state-mismatch",
                _(
                    '"states" gives %(state)s "%(key)s": %(value)s; it must be %(wanted)s. '
                    "Correct it, and draw the row to match."
                )
                % {"state": animation.name, "key": key, "value": quoted(state[key]), "wanted": wanted},
                field="states",
                state=animation.name,
            )
    return animation.name


def check_layout(document: Document, version: int, findings: Findings) -> None:
    if uses_schema(document):
        _check_atlas(document.get("atlas"), version, findings)
        return
    stated = document.get("spriteVersionNumber")
    if not _same_number(1 if stated is None else stated, version):
        message = (
            _(
                '"spriteVersionNumber" is missing, but the sheet is version %(version)s. '
                "Set it to %(version)s, as downloads do, or Codex refuses the pet."
            )
            if stated is None
            else _(
                '"spriteVersionNumber" is %(value)s, but the sheet is version %(version)s. '
                "Set it to %(version)s, as downloads do, or Codex refuses the pet."
            )
        )
        findings.warn(
            "sprite-version",
            message % {"value": quoted(stated), "version": version},
            field="spriteVersionNumber",
        )


def _check_atlas(atlas: object, version: int, findings: Findings) -> None:
    width, height = sheet_size(version)
    actual = {
        "width": width,
        "height": height,
        "columns": COLUMNS,
        "rows": ROWS_BY_VERSION[version],
        "cell_width": CELL_WIDTH,
        "cell_height": CELL_HEIGHT,
    }
    if atlas is None:
        return
    if not isinstance(atlas, dict):
        findings.error(
            "atlas-mismatch",
            _('"atlas" is %(value)s; set it to %(wanted)s.')
            % {"value": quoted(atlas), "wanted": quoted(actual, 200)},
            field="atlas",
        )
        return
    for key, wanted in actual.items():
        if key in atlas and not _same_number(atlas[key], wanted):
            findings.error(
                "atlas-mismatch",
                _('"atlas.%(key)s" is %(value)s, but the sheet has %(wanted)s. Set it to %(wanted)s.')
                % {"key": key, "value": quoted(atlas[key]), "wanted": wanted},
                field=f"atlas.{key}",
            )


def _same_number(value: object, wanted: int) -> bool:
    return not isinstance(value, bool) and value in (wanted, str(wanted))
