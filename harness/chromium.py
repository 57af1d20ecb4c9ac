"""Finding Chromium, and keeping it off the network."""

import os
import shutil

QUIET_NETWORK = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    """The headless shell comes first, because a whole browser spends much longer opening each window."""
    names = [
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next(filter(None, map(shutil.which, names)), None)
