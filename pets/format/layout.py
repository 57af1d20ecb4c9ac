"""What a manifest says about its sheet, checked against the sheet itself."""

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
            f'"states" is {quoted(states)}; it must be a list of up to {len(STATES)} entries such as '
            '{"name": "idle", "row": 0, "frames": 6}.',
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
            f'"states" lists {quoted(name or state)}; each entry needs a "name" out of {", ".join(STATES)}. '
            "Rename or remove it.",
            field="states",
        )
        return None
    for key, wanted in (("row", animation.row), ("frames", animation.frames)):
        if key in state and not _same_number(state[key], wanted):
            findings.error(
                "state-mismatch",
                f'"states" gives {animation.name} "{key}": {quoted(state[key])}; it must be {wanted}. '
                "Correct it, and draw the row to match.",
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
        findings.warn(
            "sprite-version",
            f'"spriteVersionNumber" is {"missing" if stated is None else quoted(stated)}, but the sheet is '
            f"version {version}. Set it to {version}, as downloads do, or Codex refuses the pet.",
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
            "atlas-mismatch", f'"atlas" is {quoted(atlas)}; set it to {quoted(actual, 200)}.', field="atlas"
        )
        return
    for key, wanted in actual.items():
        if key in atlas and not _same_number(atlas[key], wanted):
            findings.error(
                "atlas-mismatch",
                f'"atlas.{key}" is {quoted(atlas[key])}, but the sheet has {wanted}. Set it to {wanted}.',
                field=f"atlas.{key}",
            )


def _same_number(value: object, wanted: int) -> bool:
    return not isinstance(value, bool) and value in (wanted, str(wanted))
