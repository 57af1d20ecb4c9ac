import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from codexarena.backups import back_up
from foundation.errors import Refusal


class Command(BaseCommand):
    help = "Write the whole site to one new file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="such as arena.zip, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            lost = back_up(sys.stdout.buffer) if file == "-" else self.write(Path(file))
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        if lost:
            raise CommandError(
                f"The backup was written, but without these files, which the site has lost: {', '.join(lost)}"
            )
        self.stderr.write("The backup is complete.", self.style.SUCCESS)

    def write(self, path: Path) -> list[str]:
        """The file appears whole or not at all, and only its owner can read it."""
        if path.exists():
            raise Refusal(f"{path} already exists. Give each backup a new name.")
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            (draft := Path(scratch, "backup")).touch(0o600)
            with draft.open("wb") as output:
                lost = back_up(output)
            draft.rename(path)
        return lost
