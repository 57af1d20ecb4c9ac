"""What the management commands share. `pet` imports it, so it must load without settings."""

from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


class PlainCommand(BaseCommand):
    def say(self, line: str) -> None:
        # A Windows pipe's code page cannot hold every pet's name.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))
        self.stdout.flush()


class DatabaseCommand(PlainCommand):
    """One that may well be run before the site has ever been started."""

    requires_migrations_checks = True

    def check_migrations(self) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError(
                "The database is not set up, or is out of date. Run the `migrate` command first."
            )
