"""Chromium, driven by Playwright. Tests that use it are marked `browser`."""

import secrets
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import QUIET_NETWORK, find_chromium
from harness.factories import PASSWORD

# Loopback under a name that browsers do not trust, as they do not trust a LAN address.
LAN_NAME = "--host-resolver-rules=MAP *.lan 127.0.0.1"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
on_both_screens = pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


_running = ExitStack()


@cache
def _launch(path):
    playwright = _running.enter_context(sync_playwright())
    _running.callback(_launch.cache_clear)
    return _running.enter_context(
        playwright.chromium.launch(executable_path=path, args=[*QUIET_NETWORK, LAN_NAME])
    )


@pytest.fixture
def chromium():
    """One browser serves a whole run of browser tests."""
    if not (path := find_chromium()):
        pytest.skip("No Chromium on PATH. Install it, or set CHROMIUM to its path.")
    return _launch(path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    # Django refuses database calls for as long as Playwright's event loop runs, so no other test may meet it.
    try:
        return (yield)
    finally:
        if nextitem is None or "chromium" not in nextitem.fixturenames:
            _running.close()


@pytest.fixture
def visit(chromium):
    """`visit(site, path, **context options)` opens a page as a new visitor.

    The test fails if any page throws, breaks the CSP or logs an error. An expected error status is not one.
    """
    contexts, problems = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith(
            ("Failed to load resource", "WebSocket connection")
        ):
            problems.append(message.text)

    def open_page(site, path="/", **options):
        address = {"X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"}
        context = chromium.new_context(base_url=site.url, extra_http_headers=address, **DESKTOP | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda error: problems.append(error.error.stack or error.error.message))
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def sign_up(page, name="player", path="/auth/signup"):
    """Create an account through the form, and return its handle. Its email is <handle>@example.com."""
    handle = f"{name}{secrets.token_hex(2)}"
    if path:
        page.goto(path)
    page.locator("main [name=username]").fill(handle)
    page.locator("main [name=email]").fill(f"{handle}@example.com")
    page.locator("main [name=password1]").fill(PASSWORD)
    page.locator("main [name=password1]").press("Enter")
    expect(page.locator(".site-account")).to_contain_text(handle)
    return handle
