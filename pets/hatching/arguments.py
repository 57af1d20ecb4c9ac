"""The `pet` command's subcommands and their options."""

import re
from argparse import ArgumentParser
from itertools import pairwise
from pathlib import Path

from foundation.errors import Refusal
from pets.format.animations import STATES
from pets.hatching.artwork import MAX_PICTURE_BYTES, SUFFIXES

_SITE_HELP = "such as https://arena.example (default: $CODEXARENA_SITE)"


def add_subcommands(parser: ArgumentParser) -> None:
    subcommands = parser.add_subparsers(dest="subcommand", required=True, metavar="SUBCOMMAND")
    for name, summary, add_options in (
        ("prompts", "write the prompts for a pet's art", _prompts),
        ("hatch", "build a package from nine strips or a sheet", _hatch),
        ("validate", "check a package; exits 1 if it is invalid", _validate),
        ("repair", "write a copy of a package, scaled and filled in as the site would", _repair),
        ("install", "put a package, or a site's pet, into the Codex app", _install),
        ("publish", "submit a package to a site", _publish),
    ):
        add_options(subcommands.add_parser(name, help=summary, description=summary.capitalize() + "."))


def _prompts(parser: ArgumentParser) -> None:
    parser.add_argument("concept", help='such as "a sleepy moth with a lantern tail"')
    parser.add_argument("--name", default="", help="the pet's name")
    parser.add_argument("--guides", type=Path, metavar="DIR", help="also write a layout guide for each row")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _hatch(parser: ArgumentParser) -> None:
    parser.add_argument(
        "art", type=Path, metavar="DIR_OR_SHEET", help="idle.png, running-right.png, … or a sheet"
    )
    parser.add_argument("--name", required=True, help="the pet's name, whose slug is its id")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where the two files go")
    parser.add_argument("--description", default="", help="a sentence about the pet")
    _credits(parser)
    parser.add_argument("--mirror", action="store_true", help="make running-left from running-right")
    parser.add_argument("--zip", action="store_true", help="also write <id>.codex-pet.zip")
    parser.add_argument("--contact-sheet", action="store_true", help="also write contact-sheet.webp")
    parser.add_argument("--force", action="store_true", help="replace files that are already in --out")


def _validate(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a folder or a zip")
    parser.add_argument("--json", action="store_true", help='print {"ok", "errors", "warnings"}')
    parser.add_argument("--strict", action="store_true", help="count warnings as errors")


def _repair(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a folder or a zip")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where the two files go")
    parser.add_argument("--force", action="store_true", help="replace files that are already in --out")


def _install(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="PATH_OR_ID", help="a folder, a zip, a pet's id on --site, or its page's URL"
    )
    parser.add_argument("--site", metavar="URL", help=_SITE_HELP)
    parser.add_argument("--nine-rows", action="store_true", help="as version 1, which the Codex CLI needs")
    parser.add_argument("--force", action="store_true", help="replace an installed pet with the same id")


def _publish(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a folder or a zip")
    parser.add_argument("--site", metavar="URL", help=_SITE_HELP)
    parser.add_argument("--token", help="a personal token (default: $CODEXARENA_TOKEN, which is safer)")
    parser.add_argument("--replace", default="", metavar="ID", help="replace this pet of yours")
    _credits(parser)


def _credits(parser: ArgumentParser) -> None:
    parser.add_argument("--license", default="", help="such as CC-BY-4.0")
    parser.add_argument("--author", default="", help="who made the art")
    parser.add_argument("--attribution", default="", help="the credit that Custom-free-use needs")


def state_of(filename: str) -> str | None:
    """`idle.png`, and as people also save it: `kiko-idle.png`, `01_Running_Right.PNG`, `waving (2).png`.

    The state that ends last in the name counts, since a pet may be called Waiting Walrus.
    """
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", filename).lower())
    if words[-2:-1] == ["guide"]:  # `pet prompts --guides` writes these beside the strips
        return None
    pairs = reversed(list(pairwise(["", *words])))
    return next((name for pair in pairs for name in ("-".join(pair), pair[1]) if name in STATES), None)


def read_picture(path: Path) -> bytes:
    """At most one byte over the limit, which is enough to be refused."""
    with path.open("rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)


def read_strips(folder: Path) -> dict[str, bytes]:
    paths: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        state = state_of(path.name)
        if state is None or path.name.startswith(".") or path.suffix.lower() not in SUFFIXES:
            continue
        if state in paths:
            raise Refusal(
                f"Both {paths[state].name} and {path.name} are the {state} strip. Keep one."
            )  # English
        paths[state] = path
    if not paths:
        raise Refusal(
            f"{folder} has 0 of {len(STATES)} strips: {', '.join(f'{state}.png' for state in STATES)}. "
            "For a ready-made sheet, give the picture itself."
        )  # English
    return {state: read_picture(path) for state, path in paths.items()}
