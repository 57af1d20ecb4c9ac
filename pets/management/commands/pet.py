"""An artist's tools. This runs without settings, so it may import nothing that needs them."""

import json
import os
import shlex
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from foundation.errors import Refusal
from pets.format import (
    Credits,
    Options,
    Package,
    Report,
    is_slug,
    marked_sheet,
    validate_files,
    validate_path,
    write_zip,
    zip_name,
)
from pets.format.animations import ANIMATIONS
from pets.format.manifest import lacks_name, with_name
from pets.hatching.arguments import add_subcommands, read_picture, read_strips
from pets.hatching.guides import guide_name, layout_guide
from pets.hatching.hatch import Details, hatch
from pets.hatching.install import destination, install, package_files
from pets.hatching.prompts import write_prompts
from pets.hatching.remote import RemoteSite, split_page_url
from pets.management.base import PlainCommand

_REPAIRING = Options(publishing=False, repair=True)


class Command(PlainCommand):
    help = "Make, check, repair, install and publish pet packages. Needs no database."
    requires_system_checks = []
    suppressed_base_arguments = {"--version", "--verbosity", "--settings", "--pythonpath", "--traceback"}

    def add_arguments(self, parser: CommandParser) -> None:
        add_subcommands(parser)

    def handle(self, *args: Any, subcommand: str, **options: Any) -> None:
        try:
            getattr(self, f"_{subcommand}")(Namespace(**options))
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
        except BrokenPipeError:  # `pet prompts … | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}" if error.filename else error) from error

    def _prompts(self, given: Namespace) -> None:
        prompts = write_prompts(given.concept, given.name)
        if given.json:
            self.say(json.dumps([asdict(prompt) for prompt in prompts], indent=2))
        else:
            for prompt in prompts:
                heading = f"## {prompt.filename} ({prompt.summary})"
                self.say(f"{self.style.MIGRATE_HEADING(heading)}\n\n{prompt.text}\n\n")
        if given.guides:
            _write(given.guides, {guide_name(each): layout_guide(each) for each in ANIMATIONS}, force=True)

    def _hatch(self, given: Namespace) -> None:
        art = read_strips(given.art) if given.art.is_dir() else read_picture(given.art)
        details = Details(given.name, given.description, given.author, given.license, given.attribution)
        hatched = hatch(art, details, mirror=given.mirror)
        for note in hatched.notes:
            self.say(note)
        package = self._accepted(hatched.report)
        files = package_files(package)
        if given.zip:
            files[zip_name(package.metadata.id)] = write_zip(*files.values())
        if given.contact_sheet and (picture := marked_sheet(package.sheet.webp, (), hatched.report.warnings)):
            files["contact-sheet.webp"] = picture
        _write(given.out, files, force=given.force)
        self._succeed(f"Hatched {_title(package)} in {given.out}")

    def _validate(self, given: Namespace) -> None:
        report = validate_path(given.path, Options(strict=given.strict, publishing=False))
        if given.json:
            self.say(json.dumps(report.as_json(), indent=2))
            sys.exit(0 if report.ok else 1)
        advice = ""
        if not report.ok and not given.strict and validate_path(given.path, _REPAIRING).ok:
            command = f"pet repair {shlex.quote(str(given.path))} --out DIR"
            advice = f"Submitting or installing this pet repairs it. For a repaired copy, run: {command}"
        package = self._accepted(report, advice)
        self._succeed(f"Valid: {_title(package)}, a version {package.sheet.version} sheet.")

    def _repair(self, given: Namespace) -> None:
        package = self._accepted(validate_path(given.path, _REPAIRING))
        _write(given.out, package_files(package), force=given.force)
        self._succeed(f"Wrote {_title(package)} to {given.out}")

    def _install(self, given: Namespace) -> None:
        source, site_url = split_page_url(given.source) or (given.source, given.site)
        path = Path(source)
        if is_slug(source) and (site_url or not path.exists()):
            site = _site(site_url, f"There is no file or folder {source}. To install it from a site")
            destination(source, force=given.force)  # before the site counts a download
            fetched = site.fetch(source)
            package = fetched.package
            self.say("The hashes match." if fetched.hashes_checked else "The site lists no hashes to check.")
        else:
            package = self._accepted(validate_path(path, _REPAIRING))
        folder = install(package, force=given.force, nine_rows=given.nine_rows)
        self._succeed(f"Installed {_title(package)} in {folder}")

    def _publish(self, given: Namespace) -> None:
        site = _site(given.site, "To say where to publish")
        stated = Credits(given.license, given.author, given.attribution)
        report = validate_path(given.path, Options(overrides=stated, repair=True))
        package = self._accepted(report)
        token = (given.token or os.environ.get("CODEXARENA_TOKEN", "")).strip()
        manifest, sheet = report.files
        # The site gets no folder to name the pet after.
        if lacks_name(validate_files(manifest, b"").errors):
            manifest = with_name(manifest, package.metadata.name)
        published = site.publish(manifest, sheet, token, stated, given.replace)
        self._succeed(f"Sent {package.metadata.name}. Status: {published.status}. {published.url}")

    def _accepted(self, report: Report, advice: str = "") -> Package:
        """Print the findings, and exit unless the package is valid."""
        for finding in report.errors:
            self.say(f"{self.style.ERROR('error')}: {finding.message} [{finding.code}]")
        for finding in report.warnings:
            self.say(f"{self.style.WARNING('warning')}: {finding.message} [{finding.code}]")
        if report.package is None:
            self.say(
                f"Invalid: {len(report.errors)} error{'s' * (len(report.errors) > 1)}. {advice}".rstrip()
            )
            sys.exit(1)
        return report.package

    def _succeed(self, line: str) -> None:
        self.say(self.style.SUCCESS(line))


def _site(url: str | None, purpose: str) -> RemoteSite:
    if not (url := url or os.environ.get("CODEXARENA_SITE")):
        raise Refusal(f"{purpose}, add --site URL.")
    return RemoteSite(url)


def _title(package: Package) -> str:
    return f"{package.metadata.name} ({package.metadata.id})"


def _write(folder: Path, files: dict[str, bytes], *, force: bool) -> None:
    if not force and (taken := [name for name in files if (folder / name).exists()]):
        raise Refusal(f"{folder} already has {' and '.join(taken)}. Add --force to replace.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
