import secrets
from dataclasses import asdict
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.packages import package_folder, package_zip, sheet
from pets.moves import MOVES, move_of
from pets.stats import compute_stats
from tests.browser.game.test_practice import HURRY
from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL


@pytest.fixture
def seed():
    """The site is shared, and refuses a sheet that it already has."""
    return secrets.randbelow(2**24)


def drop(page, path):
    """As the system does it, which is the only way to drop a folder."""
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 150, "y": 150, "data": data})


def choose(page, name, data):
    page.locator("[data-pet-files]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def own_name(page):
    return page.locator("[data-own-panel] [data-name]")


def card_facts(page):
    card = page.locator(".pet-card:has([value=_dropped]:checked)")
    return card.locator(".practice-move").text_content(), [
        int(n) for n in card.locator("dd").all_text_contents()
    ]


def test_a_dropped_folder_fights_unsent_and_is_published_after_signing_up(site, visit, seed, tmp_path):
    name, slug = f"Secret {seed}", f"secret-{seed}"
    page, requests = visit(site, "/livez", **SMALL | {"reduced_motion": "reduce"}), []
    page.context.on("request", lambda request: requests.append(request))
    page.add_init_script(HURRY)
    page.goto("/")
    assert [each.url for each in requests if "reading.js" in each.url or "zip.js" in each.url] == []

    drop(page, package_folder(tmp_path / slug, seed, name, license="MIT"))
    expect(own_name(page)).to_have_text(name)
    assert "blob:" in page.locator(".fighter[data-own] .sprite").get_attribute("style")
    stats = compute_stats(slug, name, likes=0, downloads=0, views=0)
    assert card_facts(page) == (MOVES[move_of(slug)].title, list(asdict(stats).values()))
    page.evaluate("hurry = true")
    publish = page.locator("[data-recap]").get_by_role("link", name=f"Publish {name}")
    publish.click(timeout=120_000)
    expect(page.locator("main [name=username]")).to_be_visible()

    sent = [each for each in requests if not each.url.startswith(("blob:", "data:"))]
    assert {(each.method, each.post_data_buffer) for each in sent} == {("GET", None)}
    assert {urlsplit(each.url).query for each in sent} == {"", "pet=_dropped", "next=/submit%3Fdropped%3D1"}
    assert [each.url for each in sent if "secret" in f"{each.url} {each.headers}".lower()] == []
    assert {each["name"] for each in page.context.cookies()} <= {"csrftoken", "after_signing_in"}

    sign_up(page, "artist", path=None)
    expect(page.locator(".draft-hero h2")).to_have_text(name)
    expect(page.locator(".draft-hero .move")).to_have_text(MOVES[move_of(slug)].title)
    page.get_by_role("button", name="Submit pet").click()
    page.get_by_role("button", name=f"Fight a friend with {name}").click()
    page.wait_for_url(lambda url: "/submissions" not in url)
    seated = f"result = Seat.objects.get(room__code={page.url.split('/')[-1]!r}).copy.pet.name"
    assert site.python(seated) == name

    page.goto("/practice?pet=_dropped")
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    expect(page.locator("[value=_dropped]")).to_have_count(0)


def test_on_a_phone_a_wrong_file_is_named_and_a_lone_sheet_keeps_its_stats_when_published(site, visit, seed):
    page = visit(site, **PHONE)
    sign_up(page, "artist")
    page.goto("/practice?level=hard&bots=1")
    page.get_by_role("button", name="Pause and change the fight").tap()
    choose(page, "cv.pdf", b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("“cv.pdf” is a PDF")

    choose(page, f"Lone {seed}.png", sheet(seed, version=2, image_format="PNG"))
    expect(own_name(page)).to_have_text(f"Lone {seed}")
    assert "level=hard&bots=1" in page.url
    move, stats = card_facts(page)

    page.goto("/submit")
    page.get_by_role("button", name=f"Use Lone {seed}").tap()
    expect(page.get_by_label("Name your pet")).to_have_value(f"Lone {seed}")
    page.get_by_role("button", name="Use this name").tap()
    expect(page.locator(".draft-hero .move")).to_have_text(move)
    expect(page.locator(".draft-hero dd")).to_have_text([str(each) for each in stats])


def test_a_drop_during_practice_pauses_to_refuse_a_file_and_the_pet_outlasts_new_settings(practise, tmp_path):
    page = practise(**SMALL)
    (tmp_path / "cut.zip").write_bytes(package_zip()[:-40])
    drop(page, tmp_path / "cut.zip")
    expect(page.locator("dialog[open]").get_by_role("alert")).to_contain_text("cut short")

    (tmp_path / "pet.zip").write_bytes(package_zip(name="<3 & co"))
    drop(page, tmp_path / "pet.zip")
    expect(own_name(page)).to_have_text("<3 & co")
    page.locator("[data-open-settings]").first.dispatch_event("click")
    page.locator("label:has([name=bots][value='4'])").click()
    page.get_by_role("button", name="Start fight").click()
    expect(page.locator("[data-slot]")).to_have_count(5)
    expect(own_name(page)).to_have_text("<3 & co")
