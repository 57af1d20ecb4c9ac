from playwright.sync_api import expect

from harness.packages import sheet_image
from pets.format import validate_path
from pets.format.animations import STATES
from tests.support.browser import PHONE, on_both_screens, sign_up
from tests.support.strips import MAGENTA, exact_strips, messy_strips


def upload(name, data):
    return {"name": f"{name}.png", "mimeType": "image/png", "buffer": data}


@on_both_screens
def test_a_stranger_goes_from_strips_to_a_published_pet(site, visit, screen):
    width = screen["viewport"]["width"]
    name = f"Hatched Wick {width}"
    strips = messy_strips(sheet_image(71_000 + width), MAGENTA)
    page = visit(site, "/hatch", **screen)
    page.locator("#concept [name=name]").fill(name)
    page.get_by_label("Concept", exact=True).fill("a sleepy moth")
    page.get_by_role("button", name="Write prompts").click()
    expect(page.locator(".prompts li")).to_have_count(10)
    expect(page.get_by_label("Pet’s name")).to_have_value(name)

    mistaken = strips | {"idle": strips["waving"], "base": b"x"}
    page.locator("#drop input").set_input_files([upload(*each) for each in mistaken.items()])
    expect(page.locator("#drop-status")).to_have_text(
        "9 of 9 strips chosen. Not named for an animation: base.png."
    )
    page.get_by_role("button", name="Hatch it").click()
    expect(page.get_by_role("alert")).to_contain_text("The idle strip has 4 frames; it needs 6.")
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", "idle")

    page.locator("input[name=idle]").set_input_files(upload("second try", strips["idle"]))
    page.get_by_role("button", name="Hatch it").click()
    expect(page.get_by_role("heading", name=f"{name} has hatched")).to_be_visible()
    assert page.locator("#check .sprite").evaluate_all(
        "sprites => sprites.map(sprite => sprite.getAnimations()[0].animationName)"
    ) == [f"sprite-{state}" for state in STATES]

    page.get_by_role("link", name="Submit to the arena").click()
    page.locator("main a[href*='/auth/signup']").first.click()
    sign_up(page, "artist", path=None)
    page.locator('[name=license][value="CC0-1.0"]').check()
    page.get_by_role("button", name="Submit pet").click()
    page.wait_for_url("**/submissions")

    stranger = visit(site, f"/pets/hatched-wick-{width}")
    expect(stranger.get_by_role("heading", level=1)).to_contain_text(name)


def test_it_works_on_a_phone_without_javascript(site, visit):
    page = visit(site, "/hatch", java_script_enabled=False, **PHONE)
    for state, strip in exact_strips(sheet_image()).items():
        page.locator(f"input[name={state}]").set_input_files(upload("art", strip))
    page.get_by_label("Pet’s name").fill("Plain")
    page.get_by_role("button", name="Hatch it").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the zip").tap()
    assert validate_path(download.value.path()).package.sheet.image.tobytes() == sheet_image().tobytes()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_file_over_the_limit_is_stopped_before_it_is_sent(site, visit):
    page = visit(site, "/hatch?name=Big")
    page.locator("#drop input").set_input_files(upload("huge", bytes(11 * 2**20)))
    page.get_by_role("button", name="Hatch it").click()
    expect(page.get_by_role("alert")).to_have_text("huge.png is 11 MiB; the limit is 10 MiB.")
