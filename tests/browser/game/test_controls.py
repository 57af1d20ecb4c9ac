import pytest
from playwright.sync_api import expect

from tests.arena.game.bout import ATTACK, DASH, DOWN, GUARD, LEFT, RIGHT, UP
from tests.support.browser import PHONE

SPECIAL = 128
START = """() => {
    root.toggleAttribute("data-live", true);
    window.changes = [0];
    window.controls = new Controls(root, rules.BUTTONS, (bits) => changes.push(bits));
}"""


@pytest.fixture
def page(battle):
    page = battle(2)
    page.evaluate(START)
    return page


@pytest.fixture
def phone(battle):
    page = battle(2, **PHONE)
    page.evaluate(START)
    return page


def holds(page, bits):
    page.wait_for_function("(bits) => changes.at(-1) === bits", arg=bits)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def fingers(page):
    """`touch(kind, *points)`, with real multi-touch events."""
    devtools = page.context.new_cdp_session(page)
    return lambda kind, *points: devtools.send(
        "Input.dispatchTouchEvent",
        {"type": kind, "touchPoints": [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]},
    )


def test_every_key_holds_its_bit_while_it_is_down(page):
    keys = {
        UP: "KeyW ArrowUp",
        DOWN: "KeyS ArrowDown",
        LEFT: "KeyA ArrowLeft",
        RIGHT: "KeyD ArrowRight",
        ATTACK: "KeyJ Space",
        DASH: "KeyK ShiftLeft",
        GUARD: "KeyL",
        SPECIAL: "KeyI KeyE",
    }
    for bit, codes in keys.items():
        for code in codes.split():
            page.keyboard.down(code)
            holds(page, bit)
            page.keyboard.up(code)
            holds(page, 0)
    expect(page.locator("[data-for=keyboard]")).to_be_visible()
    expect(page.locator("[data-touch]")).to_be_hidden()


def test_every_key_at_once_is_not_a_forfeit(page):
    for letter in "WASDJKLI":
        page.keyboard.down(f"Key{letter}")
    holds(page, ATTACK | DASH | GUARD | SPECIAL)
    page.keyboard.up("KeyA")
    holds(page, RIGHT | ATTACK | DASH | GUARD | SPECIAL)
    assert 255 not in page.evaluate("changes")


def test_rules_without_signature_moves_have_no_button_for_one(battle):
    page = battle(1, **PHONE)
    page.evaluate(START)
    expect(page.locator(".touch-button:visible")).to_have_text(["Guard", "Dash", "Attack"])
    page.keyboard.press("KeyI")
    assert page.evaluate("changes") == [0]


def test_keys_go_by_their_place_so_that_azerty_works(page):
    page.dispatch_event("body", "keydown", {"code": "KeyZ", "key": "w"})
    page.dispatch_event("body", "keydown", {"code": "KeyA", "key": "q"})
    assert page.evaluate("changes") == [0, LEFT]


def test_two_keys_for_one_bit_hold_it_until_both_are_up(page):
    page.keyboard.down("KeyD")
    page.keyboard.down("ArrowRight")
    page.keyboard.up("KeyD")
    assert page.evaluate("changes") == [0, RIGHT]


def test_an_instant_tap_lasts_long_enough_to_be_sampled(page):
    held = page.evaluate("""() => {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, {code: "KeyJ"}));
        return changes.at(-1);
    }""")
    assert held == ATTACK
    holds(page, 0)


@pytest.mark.parametrize(
    "loss", ["dispatchEvent(new Event('blur'))", "document.dispatchEvent(new Event('visibilitychange'))"]
)
def test_no_key_sticks_when_focus_is_lost(page, loss):
    page.keyboard.down("KeyD")
    page.keyboard.down("KeyL")
    holds(page, RIGHT | GUARD)
    page.evaluate(loss)
    holds(page, 0)


def test_typing_in_a_field_and_browser_shortcuts_are_left_alone(page):
    page.dispatch_event("body", "keydown", {"code": "KeyL", "ctrlKey": True})
    page.evaluate("root.appendChild(document.createElement('input')).focus()")
    page.keyboard.type("wasd j")
    expect(page.locator("input")).to_have_value("wasd j")
    assert page.evaluate("changes") == [0]


def test_destroyed_controls_hear_nothing_and_leave_the_screen(page):
    page.evaluate("controls.destroy()")
    page.keyboard.press("KeyD")
    assert page.evaluate("changes") == [0]
    expect(page.locator("[data-for=keyboard]")).to_be_hidden()


def test_one_thumb_steers_while_the_other_presses(phone):
    touch = fingers(phone)
    touch("touchStart", (100, 500))
    touch("touchMove", (140, 460))
    holds(phone, UP | RIGHT)
    touch("touchMove", (60, 490))
    holds(phone, LEFT)
    for name, bit in {"Attack": ATTACK, "Dash": DASH, "Guard": GUARD, "Move": SPECIAL}.items():
        touch("touchStart", (60, 490), centre(phone.get_by_role("button", name=name)))
        holds(phone, LEFT | bit)
        touch("touchCancel")
        holds(phone, 0)
        touch("touchStart", (120, 490))
        touch("touchMove", (60, 490))
    touch("touchEnd")
    holds(phone, 0)


def test_a_gamepad_steers_presses_and_lets_go_when_unplugged(page):
    page.evaluate("""() => {
        window.pad = {mapping: 'standard', axes: [0.1, -0.1]};
        pad.buttons = Array.from({length: 17}, () => ({pressed: false}));
        navigator.getGamepads = () => [null, pad];
        pad.buttons[2].pressed = true;
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    holds(page, GUARD)
    expect(page.locator("[data-for=gamepad]")).to_be_visible()
    page.evaluate("pad.axes = [-0.7, 0.7]; pad.buttons[2].pressed = false; pad.buttons[0].pressed = true")
    holds(page, DOWN | LEFT | ATTACK)
    for button in (3, 7):
        page.evaluate("(down) => pad.buttons.forEach((each, index) => each.pressed = index === down)", button)
        holds(page, DOWN | LEFT | SPECIAL)
        page.evaluate("pad.buttons.forEach((each) => each.pressed = false)")
        holds(page, DOWN | LEFT)
    page.evaluate("pad = null")
    holds(page, 0)


def test_a_gamepad_without_the_standard_mapping_holds_nothing_while_untouched(page):
    page.evaluate("""() => {
        window.polls = 0;
        const wheel = {mapping: "", axes: [-1, -1, 1], buttons: Array.from({length: 17}, () => ({pressed: false}))};
        navigator.getGamepads = () => (polls++, [wheel]);
        dispatchEvent(new Event("gamepadconnected"));
    }""")
    page.wait_for_function("polls > 0")
    assert page.evaluate("changes") == [0]


def test_mashing_attack_cannot_zoom_the_page(phone):
    phone.evaluate(
        "window.taken = []; addEventListener('touchend', (event) => taken.push(event.defaultPrevented))"
    )
    touch = fingers(phone)
    for _ in range(2):
        touch("touchStart", centre(phone.get_by_role("button", name="Attack")))
        touch("touchEnd")
    assert phone.evaluate("taken") == [True, True]
