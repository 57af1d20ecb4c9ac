"""Redraw the bundled pets' packages."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pets.bundled import PACKAGES_DIR
from pets.bundled.art.cast import CAST
from pets.bundled.art.sheets import contact_sheet, write_package


def main(argv: Sequence[str] | None = None) -> None:
    ids = [character.id for character in CAST]
    parser = argparse.ArgumentParser(prog="python -m pets.bundled.art", description=__doc__)
    parser.add_argument("--pet", action="append", choices=ids, help="draw only this pet (repeatable)")
    parser.add_argument("--out", type=Path, default=PACKAGES_DIR, help="the folder to write packages into")
    parser.add_argument("--contact-sheet", type=Path, metavar="PNG", help="also write an overview here")
    options = parser.parse_args(argv)

    chosen = [character for character in CAST if character.id in (options.pet or ids)]
    try:
        for character in chosen:
            write_package(character, options.out)
        if options.contact_sheet:
            contact_sheet(chosen).save(options.contact_sheet, "PNG")
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
