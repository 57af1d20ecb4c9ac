"""The lesson in a browser. tests/solo/test_lesson.py has its rules."""

from playwright.sync_api import expect

from tests.support.browser import PHONE

# A gamepad in the hands of somebody who does what the prompt says. Every frame takes 100 ms of the game's time.
PUPIL = """
const request = requestAnimationFrame;
const pad = {mapping: "standard", axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
const BUTTONS = {attack: 0, dash: 1, guard: 2, special: 3, finish: 0};
let frames = 0;
window.requestAnimationFrame = (frame) => request(() => frame(100 * frames));
navigator.getGamepads = () => [pad];
window.pad = pad;
window.prompts = new Set();
request(function play() {
    request(play);
    frames++;
    const [own, coach] = [...document.querySelectorAll(".fighter")].map(({dataset}) => dataset);
    if (!window.beacons || document.querySelector("[data-phase=over]")) return;
    const {teaches} = document.querySelector("[data-battle]").dataset;
    const goal = teaches === "move" ? beacons[parseInt(document.querySelector(".prompt-count").textContent)] : coach;
    const [x, y] = [goal.x - own.x, goal.y - own.y], gap = Math.hypot(x, y);
    pad.axes = teaches === "move" || gap > 1200 ? [x / gap, y / gap] : [0, 0];
    const isDue = teaches === "guard" ? coach.pose !== "free" : frames % 8 < 4;
    pad.buttons.forEach((button, index) => (button.pressed = isDue && index === BUTTONS[teaches]));
    prompts.add(document.querySelector("[data-step]:not([hidden]) p").innerText);
});
"""


def first_prompt(page):
    expect(page.get_by_role("heading", name="Move")).to_be_visible()
    return page.locator("[data-prompt]").inner_text()


def finish_lesson(page):
    """On a page that was opened with PUPIL."""
    first_prompt(page)
    page.evaluate("async () => { window.beacons = (await import('/static/arena/lesson/steps.js')).BEACONS }")
    expect(page.get_by_role("heading", name="Your first win!")).to_be_visible(timeout=120_000)


def test_a_newcomer_wins_with_a_gamepad_and_is_led_on_to_the_gauntlet(site, visit):
    page = visit(site, reduced_motion="reduce")
    page.add_init_script(PUPIL)
    page.get_by_role("link", name="Learn to fight").click()
    assert "or the arrow keys to walk" in first_prompt(page)
    finish_lesson(page)
    assert "Hold X when Quacktrace winds up, until the blow lands." in page.evaluate("[...prompts]")
    page.evaluate("pad.buttons[9].pressed = true")
    expect(page.get_by_role("heading", name="The gauntlet")).to_be_visible()
    expect(page.locator("[data-lesson-offer]")).to_be_hidden()


def test_on_a_phone_it_points_at_the_stick_and_can_be_skipped(site, visit):
    page = visit(site, "/lesson", **PHONE)
    assert "Drag the stick to walk" in first_prompt(page)
    pointed_at = """[...document.querySelectorAll("[data-touch] [data-buttons]")]
        .filter((each) => getComputedStyle(each, "::after").display !== "none").map((each) => each.className)"""
    assert page.evaluate(pointed_at) == ["touch-stick"]
    page.get_by_role("link", name="Skip the lesson").tap()
    page.wait_for_url("**/practice")
