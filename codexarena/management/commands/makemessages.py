from typing import Any

from django.core.management.commands import makemessages

NOT_TRANSLATED = (".*", "node_modules", "data", "tests", "harness", "benchmarks", "docs", "bundles", "rules")


class Command(makemessages.Command):
    """Django's, with this project's options. Without places and with no guesses, a change alters few lines."""

    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] += NOT_TRANSLATED
        super().handle(*args, **options | {"no_location": True, "no_obsolete": True, "no_wrap": True})
