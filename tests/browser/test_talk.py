"""Emotes and chat as people at browsers use them."""

from playwright.sync_api import expect

from harness.waiting import wait_for
from tests.support.browser import PHONE, sign_up
from tests.support.fighting import SMALL, figures, is_fighting, open_room, start_round

AWKWARD = "<img src=x onerror=alert(1)> " + "w" * 150
# An emote lasts three seconds, which a busy machine could miss, so the page notes what it showed.
NOTE_EMOTES = """
window.shown = [];
new MutationObserver((changes) => {
  for (const { target } of changes.filter(({ target }) => target.dataset.playing)) {
    const where = target.closest(".seat, .fighter").className;
    shown.push(`${where} ${getComputedStyle(target).getPropertyValue("--row")}`);
  }
}).observe(document, { subtree: true, attributeFilter: ["data-playing"] });
"""


def type_line(page, text):
    page.get_by_role("textbox", name="Say something").fill(text)
    page.keyboard.press("Enter")


def test_a_visitor_on_a_phone_reads_reports_and_mutes(site, visit):
    owner = visit(site, **SMALL)
    handle = sign_up(owner)
    code = open_room(owner)
    phone = visit(site, f"/play/{code}", reduced_motion="reduce", **PHONE)
    phone.locator("#nickname").fill("Chatty Newt")
    phone.locator("[data-lobby]").get_by_role("button", name="Take a seat").tap()
    expect(owner.locator(".seats")).to_contain_text("Chatty Newt")
    expect(phone.locator(".seat[data-own]")).to_be_visible()
    log = phone.get_by_role("log", name="Chat")
    type_line(owner, AWKWARD)
    expect(log).to_have_text(f"{handle} {AWKWARD}")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.get_by_role("button", name="Nice one!").tap()
    expect(owner.get_by_role("log", name="Chat")).to_contain_text("Chatty Newt (visitor) Nice one!")

    log.get_by_role("button", name=handle).tap()
    phone.get_by_role("button", name="Report this line").tap()
    expect(phone.locator("[data-chat-note]")).to_contain_text("A moderator will read")
    assert site.python(f"result = ChatReport.objects.get(account__handle={handle!r}).text") == AWKWARD

    log.get_by_role("button", name=handle).tap()
    phone.get_by_role("button", name=f"Mute {handle}").tap()
    phone.reload()
    type_line(owner, "said to nobody")
    expect(log.get_by_text("said to nobody")).to_be_attached()
    expect(log.locator(".chat-line:visible")).to_have_count(0)
    phone.get_by_role("button", name=f"Unmute {handle}").tap()
    expect(log.locator(".chat-line:visible")).to_have_count(2)

    type_line(owner, "x" * 201)
    expect(owner.locator("[data-chat-note]")).to_contain_text("201 characters")
    expect(owner.get_by_role("textbox", name="Say something")).to_have_value("x" * 201)
    owner.get_by_role("combobox", name="Chat").select_option('"off"')
    expect(phone.locator("[data-chat-closed]")).to_have_text("The owner has turned chat off.")

    owner.locator(".seat:not([data-own], [data-free]) summary").click()
    owner.get_by_role("button", name="Remove").click()
    expect(phone.locator("[data-closed]")).to_be_visible()
    log.get_by_role("button", name=handle).last.tap()
    phone.get_by_role("button", name="Report this line").tap()
    expect(phone.locator("[data-chat-note]")).to_contain_text("A moderator will read")


def test_a_round_takes_the_keys_back_from_the_chat_and_emotes_go_on(site, visit):
    owner, typist = visit(site, **SMALL), visit(site, **SMALL)
    sign_up(owner), sign_up(typist)
    code = open_room(owner)
    typist.goto(f"/play/{code}")
    expect(typist.locator(".seat[data-own]")).to_be_visible()
    expect(owner.locator(".seat:not([data-free])")).to_have_count(2)
    owner.evaluate(NOTE_EMOTES)
    typist.keyboard.press("1")
    owner.wait_for_function("() => shown.includes('seat 3')")
    typist.keyboard.press("t")
    typist.keyboard.type("wait 1 sec")
    expect(typist.locator("[data-talk]")).not_to_have_attribute("data-resting", "")

    start_round(owner, typist)
    is_fighting(typist)
    site.rewind(code)
    typist.keyboard.down("KeyL")
    expect(typist.locator("[data-for=keyboard] [data-buttons=guard]")).to_have_attribute("data-held", "")
    typist.keyboard.up("KeyL")
    typist.keyboard.press("5")
    wait_for(lambda: figures(owner)[1]["phrase"] == "Oops!", "the emote")
    expect(typist.locator("[data-chat-input]")).to_have_value("wait 1 sec")
