"""Holds a page, in whatever state it is in, to what every page must meet on a desktop and on a phone."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from django.urls import Resolver404, get_resolver, resolve

from tests.support.browser import DESKTOP, PHONE

AXE = Axe().axe_script
VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => ({ id, ...node })))
        .map(({ id, target, failureSummary }) => `${id} at ${target}:${failureSummary.split("\\n")[1]}`);
}"""
# A round may end while it is audited. With reduced motion its recap's "animation" is only a delay.
ANIMATIONS = """document.getAnimations()
    .filter((each) => each.playState === "running" && each.animationName !== "recap-in")
    .map((each) => `${each.animationName ?? "a script"} animates .${each.effect.target.getAttribute("class")}`)"""
# A battle picks its controls when it starts, which was before the screen changed.
SHOW_CONTROLS = "(device) => document.querySelector('[data-device]')?.setAttribute('data-device', device)"


class Audit:
    """Pages must be opened with reduced motion. Set SCREENSHOTS to a folder to keep a picture of each state."""

    def __init__(self):
        self.faults = []
        self.routes = set()

    def __call__(self, page, state=""):
        page.wait_for_load_state()
        path = urlsplit(page.url).path
        with suppress(Resolver404):
            self.routes.add(resolve(path).view_name)
        # Evaluated through the debugger, which the page's CSP does not govern.
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        emulation = page.context.new_cdp_session(page)
        for screen in (PHONE, DESKTOP):
            emulation.send("Emulation.setTouchEmulationEnabled", {"enabled": screen is PHONE})
            page.set_viewport_size(screen["viewport"])
            page.evaluate(SHOW_CONTROLS, "touch" if screen is PHONE else "keyboard")
            width = screen["viewport"]["width"]
            self._check(page, width, f"{width} {path} {state}")
        emulation.detach()

    def pages(self, page, *paths, status=200):
        for path in paths:
            assert page.goto(path).status == status, path
            self(page, urlsplit(path).query)

    def _check(self, page, width, where):
        faults = sorted(set(page.evaluate(ANIMATIONS))) + page.evaluate(VIOLATIONS)
        if (needed := page.evaluate("document.documentElement.scrollWidth")) > width:
            faults.append(f"scrolls sideways, to {needed} px")
        self.faults += [f"{where}: {fault}" for fault in faults]
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, re.sub(r"\W+", "-", where)[:90] + ".png"), full_page=True)


def route_names(patterns=None, namespace=""):
    """A route with no name goes by its pattern."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(each, "url_patterns"):
            yield from route_names(each.url_patterns, f"{each.namespace}:" if each.namespace else namespace)
        else:
            yield f"{namespace}{each.name or each.pattern}"
