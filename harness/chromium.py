"""Finding Chromium, and keeping it off the network."""

import os
import shutil

# The first three start a renderer for the address bar of every window. This list takes the place of Playwright's
# own, so the rest are those of its list that matter here.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding MediaRouter OptimizationHints
    NetworkTimeServiceQuerying PreconnectToSearch DestroyProfileOnBrowserClose AvoidUnnecessaryBeforeUnloadCheckSync
"""
QUIET_NETWORK = [
    f"--disable-features={','.join(UNWANTED.split())}",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)
