from typing import Any

from django.core.management import CommandError, CommandParser

from foundation.errors import Refusal
from pets.management.base import DatabaseCommand
from pets.mirror.run import run_mirror, summary
from pets.models import MirrorRun, SkippedPet


class Command(DatabaseCommand):
    help = "Bring the catalogue up to date with the feed at FEED_URL. Exits 1 if the sweep did not complete."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--retry-skipped", action="store_true", help="fetch unusable sheets once more")
        parser.add_argument(
            "--accept-deletions",
            action="store_true",
            help="unlist every missing pet now, however many there are",
        )

    def handle(self, *args: Any, retry_skipped: bool, accept_deletions: bool, **options: Any) -> None:
        if retry_skipped:
            SkippedPet.objects.all().delete()
        try:
            run = run_mirror(self.say, accept_deletions=accept_deletions, note=self.say)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted. The next run carries on from here.", returncode=130) from None
        for error in run.errors:
            self.stderr.write(error)
        if run.outcome not in (MirrorRun.Outcome.COMPLETE, MirrorRun.Outcome.FLAGGED):
            raise CommandError(summary(run))
        self.say(summary(run))
