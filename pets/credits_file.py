"""The CSV file that gives `import_pets` each pet's author, licence and owner."""

import csv
import io
import json
from dataclasses import dataclass
from pathlib import Path

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Q

from foundation.errors import Refusal
from pets.format import Credits, clean_text
from pets.format.findings import Findings, quoted
from pets.format.licences import LICENCES, find_licence
from pets.format.limits import MAX_ATTRIBUTION, MAX_AUTHOR
from pets.format.metadata import check_text

COLUMNS = ("id", "author", "license", "attribution", "owner")
LARGEST = 5 * 2**20


@dataclass(frozen=True)
class Row:
    line: int
    credits: Credits
    owner: str
    """A handle or an email address."""


def read_credits_file(path: Path, encoding: str = "") -> dict[str, Row]:
    """By the pet's id in lower case. Any fault refuses the whole file, so that nothing is half done."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None  # English
    if len(data) > LARGEST:
        raise Refusal(f"{path} is larger than 5 MiB.")  # English
    try:
        # A few names are too little to tell the older encodings apart, and a wrong guess would be published.
        return _read_rows(data.decode(encoding or json.detect_encoding(data)))
    except (UnicodeError, LookupError):
        raise Refusal(
            f"{path} is not in {encoding or 'UTF-8'}. Save it as “CSV UTF-8”, or name its encoding, such as "
            "--encoding cp1252 for a western Windows or --encoding gb18030 for a Chinese one."
        ) from None  # English
    except (Refusal, csv.Error) as problem:
        raise Refusal(f"{path}: {problem}") from None  # English


def _read_rows(text: str) -> dict[str, Row]:
    heading = next((line for line in text.splitlines() if line.strip()), "")
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=max(",;\t", key=heading.count), skipinitialspace=True
    )
    lines = ([clean_text(cell) for cell in cells] for cells in reader)
    names = [name.lower().replace("licence", "license") for name in next(filter(any, lines), [])]
    if "id" not in names or set(names) - {*COLUMNS, ""}:
        raise Refusal(
            f"its first line must name the column id, and may name {', '.join(COLUMNS[1:])}."
        )  # English
    rows: dict[str, Row] = {}
    for cells in filter(any, lines):
        said, line = dict(zip(names, cells, strict=False)), reader.line_num
        if any(cells[len(names) :]):
            raise Refusal(
                f"line {line} has too many cells. Put a name that holds a comma in double quotes."
            )  # English
        if not (pet_id := said.get("id", "").lower()):
            raise Refusal(f"line {line} has no id.")  # English
        if pet_id in rows:
            raise Refusal(f"lines {rows[pet_id].line} and {line} are both for {quoted(pet_id)}.")  # English
        rows[pet_id] = Row(line, _credits(said, line), said.get("owner", ""))
    return rows


def _credits(said: dict[str, str], line: int) -> Credits:
    findings, licence = Findings(), find_licence(said.get("license", ""))
    author = check_text(said.get("author"), "author", MAX_AUTHOR, findings)
    attribution = check_text(said.get("attribution"), "attribution", MAX_ATTRIBUTION, findings)
    if findings.errors:
        raise Refusal(f"line {line}: {findings.errors[0].message}")  # English
    if said.get("license") and not licence:
        raise Refusal(
            f"line {line}: the licence {quoted(said['license'])} is not one of {', '.join(LICENCES)}."
        )  # English
    return Credits(licence.id if licence else "", author, attribution)


def account_called(name: str) -> AbstractBaseUser | None:
    """By its handle or its email address. One that has never signed in may be a stranger's unconfirmed sign-up."""
    named = Q(handle__iexact=name.removeprefix("@")) | Q(email__iexact=name)
    return (
        get_user_model()
        ._default_manager.filter(named, is_active=True)
        .exclude(last_login=None, is_staff=False)
        .first()
    )
