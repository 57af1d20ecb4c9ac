"""Makes {% static %} give the bundle that bundle.js built from a script or a style sheet."""

import json
from functools import cached_property
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage

# A browser cannot import from npm, so these are always bundled.
IMPORT_PACKAGES = (
    "arena/clips/gif-worker.js",
    "arena/clips/video.js",
    "brains/editor/page.js",
    "brains/sandbox/worker.js",
)


class BundleStorage(StaticFilesStorage):
    """Under DEBUG pages get the sources, so that an edit needs no build."""

    @cached_property
    def bundles(self) -> dict[str | None, str]:
        return dict(json.loads((settings.STATIC_DIR / "bundles/manifest.json").read_bytes()))

    def url(self, name: str | None) -> str:
        as_written = settings.DEBUG and name not in IMPORT_PACKAGES
        return super().url(name if as_written else self.bundles.get(name, name))


def keep_for_ever(headers: Headers, path: str, url: str) -> None:
    """A bundle's name holds a hash of its contents, so a browser need never ask for it twice."""
    if url.startswith("/static/bundles/"):
        headers["Cache-Control"] = "max-age=31536000, public, immutable"
