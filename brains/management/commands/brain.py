"""A brain's author's tools. This runs without settings, so it may import nothing that needs them."""

import json
import os
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django.core.management.base import CommandError, CommandParser

from brains import guide, house
from brains.duels import BOTS, Contender, Json, play_duel, rival_named
from brains.reports import summarise
from brains.sandbox import check_loads, read_source
from foundation.errors import Refusal
from pets.format import clean_text
from pets.hatching.remote import RemoteSite
from pets.management.base import PlainCommand
from pets.moves import MOVES

MOST_ROUNDS = 100_000


class Command(PlainCommand):
    help = "Start, test and submit a brain, which is a script that plays a pet. Needs no database."
    requires_system_checks = []
    suppressed_base_arguments = {"--version", "--verbosity", "--settings", "--pythonpath", "--traceback"}

    def add_arguments(self, parser: CommandParser) -> None:
        subcommands = parser.add_subparsers(dest="subcommand", required=True)
        new = subcommands.add_parser("new", help="write a starter brain.js, its types and the guide")
        new.add_argument("folder", type=Path, metavar="DIR")
        test = subcommands.add_parser("test", help="play duels here, exactly as the server would")
        push = subcommands.add_parser("push", help="submit a brain to a site's ladder")
        status = subcommands.add_parser("status", help="list your pets, and your brains with their ranks")
        report = subcommands.add_parser("report", help="say why a ladder round went as it did")
        for each in (test, push):
            each.add_argument("file", type=Path, metavar="FILE")
        test.add_argument("--against", default="hard", help=f"{', '.join([*BOTS, *house.BOSSES])} or a file")
        test.add_argument("--rounds", type=int, default=20)
        test.add_argument("--seed", type=int, default=1)
        test.add_argument("--move", choices=MOVES, default="", help="your pet's (default: each in turn)")
        push.add_argument(
            "--pet", type=int, help="its number in `status` (default: that of your newest brain)"
        )
        push.add_argument("--model", default="", help="the model that wrote it")
        report.add_argument("round", metavar="ROUND")
        for each in (new, push, status, report):
            each.add_argument("--site", metavar="URL", default=os.environ.get("CODEXARENA_SITE", ""))
        for each in (push, status, report):
            each.add_argument("--token", help="a brain token (default: $CODEXARENA_TOKEN, which is safer)")
        for each in (new, test, push, status, report):
            each.add_argument("--json", action="store_true", help="make the last line JSON")

    def handle(self, *args: Any, subcommand: str, **options: Any) -> None:
        try:
            result = getattr(self, f"_{subcommand}")(Namespace(**options))
        except (Refusal, OSError) as error:
            message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
            if options["json"]:
                self.say(json.dumps({"error": message}))
            raise CommandError(message) from error
        if options["json"]:
            self.say(json.dumps(result))
        else:
            self._describe(result)

    def _describe(self, result: Json) -> None:
        for name, value in result.items():
            lines = value.splitlines() if isinstance(value, str) else [json.dumps(value)]
            self.say(f"{clean_text(name)}: " + "\n  ".join(map(clean_text, lines)))

    def _new(self, given: Namespace) -> Json:
        text = guide.guide(given.site.rstrip("/") or "$CODEXARENA_SITE")
        files = {"brain.js": house.starter_file(), "types.d.ts": guide.types(), "AGENTS.md": text}
        if taken := [name for name in files if (given.folder / name).exists()]:
            raise Refusal(f"{given.folder} already has {' and '.join(taken)}. Choose another folder.")
        given.folder.mkdir(parents=True, exist_ok=True)
        for name, contents in files.items():
            (given.folder / name).write_text(contents, encoding="utf-8")
        return {"wrote": [str(given.folder / name) for name in files]}

    def _test(self, given: Namespace) -> Json:
        if not 1 <= given.rounds <= MOST_ROUNDS:
            raise Refusal(f"--rounds is from 1 to {MOST_ROUNDS:,}.")
        own = Contender(_loaded(given.file), move=given.move)
        rival = rival_named(given.against) or Contender(_loaded(Path(given.against)))
        with ProcessPoolExecutor(min(given.rounds, os.cpu_count() or 1)) as pool:
            return summarise(list(pool.map(partial(play_duel, own, rival, given.seed), range(given.rounds))))

    def _push(self, given: Namespace) -> Json:
        source = read_source(given.file.read_bytes()).encode()
        query = {"model": given.model} | ({"pet": given.pet} if given.pet else {})
        return _ask(given, "POST", "", content=source, params=query)

    def _status(self, given: Namespace) -> Json:
        return _ask(given, "GET", "")

    def _report(self, given: Namespace) -> Json:
        return _ask(given, "GET", f"/rounds/{quote(given.round, safe='')}")


def _loaded(file: Path) -> str:
    try:
        check_loads(source := read_source(file.read_bytes()))
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from refusal
    return source


def _ask(given: Namespace, method: str, path: str, **options: Any) -> Json:
    if not given.site:
        raise Refusal("To say which site, add --site URL or set CODEXARENA_SITE.")
    token = (given.token or os.environ.get("CODEXARENA_TOKEN", "")).strip()
    return RemoteSite(given.site).ask(method, f"/api/brains{path}", token, "/brains", **options)
