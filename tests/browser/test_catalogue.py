import re
import threading

import pytest
from playwright.sync_api import expect

from harness.feed import Feed, after
from harness.site import Site
from tests.support.browser import PHONE, sign_up


@pytest.fixture(scope="module")
def feed():
    with Feed() as server:
        yield server


@pytest.fixture(scope="module")
def opening(feed, tmp_path_factory):
    """A new site, whose feed answers only once `ready` is set."""
    for number, name in enumerate(["咕咚", "Dewey", "Mochi", "Pip", "A very long name " + "W" * 60]):
        feed.add(f"pet-{number}", displayName=name, likeCount=50 - number, tags=["odd"] * (number % 2))
    ready = threading.Event()
    feed.fail("page 1", after(ready.wait))
    with Site(tmp_path_factory.mktemp("catalogue"), FEED_URL=feed.url) as site:
        yield site, ready


@pytest.fixture
def mirrored(opening, visit):
    site, ready = opening
    ready.set()
    expect(visit(site, "/pets?author=Maker").locator(".pet-card")).to_have_count(5)
    return site


def test_pets_appear_as_they_arrive_without_a_reload(opening, visit):
    site, ready = opening
    page = visit(site, "/pets")
    page.get_by_label("Search pets").fill("half typed")
    ready.set()
    expect(page.locator(".pet-card", has_text="Dewey")).to_be_visible()
    expect(page.get_by_label("Search pets")).to_have_value("half typed")
    assert page.locator(".pet-card .sprite").first.evaluate("sprite => sprite.getAnimations().length") == 1


@pytest.mark.parametrize("scripts", [True, False])
def test_searching_sorting_and_filtering_all_end_up_in_the_url(mirrored, visit, scripts):
    page = visit(mirrored, "/pets?author=Maker", java_script_enabled=scripts)
    page.get_by_label("Sort").select_option("popular")
    if not scripts:
        page.get_by_role("button", name="Search").click()
    expect(page.locator(".pet-card-name").first).to_have_text("咕咚")
    page.get_by_role("link", name="#odd").click()
    expect(page.locator(".pet-card-name")).to_have_text(["Dewey", "Pip"])
    page.get_by_label("Search pets").fill("PIP")
    page.get_by_label("Search pets").press("Enter")
    expect(page).to_have_url(re.compile("q=PIP.*sort=popular.*tag=odd"))
    expect(page.locator(".pet-card-name")).to_have_text(["Pip"])


def test_a_player_on_a_phone_likes_downloads_and_copies(mirrored, visit):
    page = visit(mirrored, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    sign_up(page)
    for path in ("/pets", "/pets/pet-4"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Like 46").tap()
    expect(page.get_by_role("button", name="Like 47")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".pet-showcase .sprite")).to_have_css("background-image", re.compile("/sheet/"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download", exact=True).tap()
    assert download.value.suggested_filename == "pet-4.codex-pet.zip"
    page.get_by_role("button", name="Copy").first.tap()
    expect(page.get_by_role("button", name="Copied!")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("sh -c ")


def test_the_api_docs_can_send_a_request_and_load_nothing_from_elsewhere(mirrored, visit):
    page, asked = visit(mirrored, "/pets"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/docs")
    page.get_by_text("List pets").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Dewey")
    assert [url for url in asked if not url.startswith((mirrored.url, "data:", "blob:"))] == []
