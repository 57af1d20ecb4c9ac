import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from codexarena.backups import restore
from codexarena.folder_lock import folder_lock
from foundation.errors import Refusal


class Command(BaseCommand):
    help = "Bring a site back from a file that `backup` wrote."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="such as arena.zip, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="throw away the site that is here")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with (
                folder_lock("up", "restoring") as holder,
                sys.stdin.buffer if file == "-" else Path(file).open("rb") as backup,
            ):
                if holder:
                    raise Refusal(f"The site is running ({holder}). Stop it first.")
                missing = restore(backup, replace=replace)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"{error.filename or file}: {error.strerror}.") from None
        if missing:
            raise CommandError(
                f"The site is restored, but the backup lacks these files: {', '.join(missing)}"
            )
        self.stdout.write(
            self.style.SUCCESS("The site is restored, with every file that its database names.")
        )
