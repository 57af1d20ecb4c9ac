from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from foundation.errors import Refusal
from pets.credits_file import COLUMNS, read_credits_file
from pets.format import Credits
from pets.format.findings import quoted
from pets.format.licences import LICENCES, find_licence
from pets.importing import Outcome, find_packages, import_package
from pets.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Import every pet folder and zip under DIR. Safe to repeat. Exits 1 if any package was refused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="DIR", type=Path)
        parser.add_argument("--license", default="", help="for packages that state none")
        parser.add_argument("--author", default="", help="for packages that state none")
        parser.add_argument("--attribution", default="", help="for packages that state none")
        parser.add_argument(
            "--credits",
            metavar="CSV",
            type=Path,
            help=f"a file with the columns {', '.join(COLUMNS)}. It comes before what the packages state",
        )
        parser.add_argument("--encoding", default="", help="of that file, if it is not UTF-8 or UTF-16")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        defaults = Credits(options["license"], options["author"], options["attribution"])
        if defaults.license and not find_licence(defaults.license):
            raise CommandError(
                f"--license is {quoted(defaults.license)}; it must be one of {', '.join(LICENCES)}."
            )
        if not folder.exists():
            raise CommandError(f"{folder} does not exist.")
        if not (packages := find_packages(folder)):
            raise CommandError(f"{folder} holds no pet.json and no zip.")
        try:
            rows = read_credits_file(options["credits"], options["encoding"]) if options["credits"] else {}
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        unused = set(rows.values())
        tally: Counter[Outcome] = Counter()
        for number, path in enumerate(packages, 1):
            result = import_package(path, defaults, rows)
            unused -= {result.row}
            tally[result.outcome] += 1
            name = quoted(path.relative_to(folder).as_posix() if path != folder else path.name, 200)
            self.say(f"[{number}/{len(packages)}] {result.outcome:8}{name}: {result.detail}")
            for note in result.notes:
                self.say(f"    {note}")
        for pet_id, row in rows.items():
            if row in unused:
                self.say(f"Line {row.line} was not used: no package is called {quoted(pet_id)}.")
        counted = (outcome for outcome in Outcome if rows or outcome != Outcome.UPDATED)
        self.say(", ".join(f"{tally[outcome]} {outcome}" for outcome in counted) + ".")
        if tally[Outcome.REFUSED]:
            raise CommandError("Some packages were refused. Their lines above say why.")
