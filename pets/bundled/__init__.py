"""The original pets that ship with the site, so that it is playable without the feed."""

from pathlib import Path

PACKAGES_DIR = Path(__file__).parent / "packages"
