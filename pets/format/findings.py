"""What the validator has to say about a package."""

import json
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Finding:
    """One problem. `code` is stable; `message` gives what was found, what is wanted and the fix.

    A problem with several cells of one row lists them in `columns`, and `column` is the first of them.
    """

    code: str
    message: str
    field: str | None = None
    row: int | None = None
    column: int | None = None
    state: str | None = None
    columns: tuple[int, ...] | None = None

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


class Findings:
    """Collects problems, so that each check goes on after the first and all are reported at once."""

    def __init__(self) -> None:
        self.errors: list[Finding] = []
        self.warnings: list[Finding] = []

    def error(self, code: str, message: str, **where: Any) -> None:
        self.errors.append(Finding(code, message, **where))

    def warn(self, code: str, message: str, **where: Any) -> None:
        self.warnings.append(Finding(code, message, **where))


def quoted(value: object, limit: int = 60) -> str:
    """A stranger's value as it may appear in a message: short, and harmless to a terminal or a database."""
    text = json.dumps(value, ensure_ascii=False)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return shown + "…" * (len(text) > limit)
