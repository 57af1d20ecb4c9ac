"""A newcomer with no pointer."""

import secrets

from playwright.sync_api import expect

from harness.factories import PASSWORD

MOST_STOPS = 80
# A hidden radio button shows its focus on the card that stands for it.
FOCUS_IS_SHOWN = """() => {
    const focused = document.activeElement;
    if (focused === document.body) return true;
    const cards = [focused.closest("label"), focused.nextElementSibling];
    return (focused.matches(".visually-hidden") ? cards : [focused]).some((each) => {
        const box = each?.getBoundingClientRect();
        const isOnScreen = box?.width > 1 && box.bottom > 0 && box.top < innerHeight;
        return isOnScreen && getComputedStyle(each).outlineStyle !== "none";
    });
}"""


def tab_to(target):
    """Every stop on the way must show that it has the focus."""
    page = target.page
    expect(target).to_be_visible()
    page.wait_for_load_state()
    for _ in range(MOST_STOPS):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS_IS_SHOWN), page.evaluate("document.activeElement.outerHTML")
    raise AssertionError(f"Tab never reached {target}")


def use(page, role, name, key="Enter"):
    tab_to(page.get_by_role(role, name=name).first)
    page.keyboard.press(key)


def test_the_keyboard_alone_goes_from_the_home_page_to_a_fight(site, visit):
    page, handle = visit(site, reduced_motion="reduce"), f"keys{secrets.token_hex(2)}"
    use(page, "link", "Skip to content")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Fight now")).to_be_focused()
    use(page, "link", "Play with friends")
    use(page, "link", "Get my five pets")
    for name, text in {"username": handle, "email": f"{handle}@example.com", "password1": PASSWORD}.items():
        tab_to(page.locator(f"main [name={name}]"))
        page.keyboard.type(text)
    page.keyboard.press("Enter")
    expect(page.locator(".site-account")).to_contain_text(handle)

    tab_to(page.locator(".site-menu summary"))
    page.keyboard.press("Enter")
    use(page, "link", "Shop")
    use(page, "button", "Buy an egg", "Space")
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    tab_to(page.locator(".site-account summary"))
    page.keyboard.press("Enter")
    use(page, "link", "Collection")
    expect(page.locator(".collection li")).to_have_count(6)
    chosen = page.locator(".collection li:has(button) .pet-card-name").first.inner_text()
    with page.expect_navigation():
        use(page, "button", "Choose", "Space")
    expect(page.locator(".champion h2")).to_contain_text(chosen)

    tab_to(page.locator(".champion").get_by_role("link", name="Fight", exact=True))
    page.keyboard.press("Enter")
    picked = page.locator("[name=pet]:checked")
    tab_to(picked)
    first = picked.input_value()
    page.keyboard.press("ArrowRight")
    assert picked.input_value() != first
    fighter = page.locator("label:has(:checked) .pet-card-name").inner_text()
    use(page, "button", "Open a private room")
    use(page, "button", "Add easy bot", "Space")
    expect(page.get_by_role("button", name="Start the round")).to_be_enabled()
    use(page, "button", "Start the round")

    expect(page.locator("[data-own-panel] [data-name]")).to_have_text(fighter)
    page.keyboard.down("ArrowLeft")
    expect(page.locator(".fighter[data-own] .sprite")).to_have_attribute("data-row", "running-left")
    page.keyboard.up("ArrowLeft")
    tab_to(page.get_by_role("button", name="Mute"))
    use(page, "link", "Leave the room")
    use(page, "link", "Leave and lose")
    page.wait_for_url("**/play")
