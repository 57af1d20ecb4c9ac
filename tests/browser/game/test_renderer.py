import pytest
from playwright.sync_api import expect

from tests.arena.game.bout import fighter
from tests.support.browser import PHONE

HOSTILE = "<img src=x onerror=alert(1)>"
CAST = [
    {"handle": "alice", "pet": "Ant", "sheet": None, **fighter()},
    {"handle": "bob", "pet": HOSTILE, "sheet": '/static/none.webp?")', **fighter()},
    {"handle": "Bot", "pet": HOSTILE, "sheet": None, **fighter(1)},
]

# Slot 0 is yours and stands beside slot 1. What the renderer plays and shakes is counted.
START = """(cast) => {
    Object.assign(window, {cast, tones: 0, shakes: 0});
    const start = AudioScheduledSourceNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
    const world = root.querySelector("[data-world]");
    world.animate = (...motion) => { shakes++; return Element.prototype.animate.apply(world, motion); };
    const Audio = AudioContext;
    window.AudioContext = function () { return (window.audio = new Audio()); };

    window.renderer = new Renderer(root, {rules, cast, ownSlot: 0});
    window.state = rules.replay({seed: 1, fighters: cast.map((each) => ({...each, bot: 0}))}, [], 300);
    window.draw = () => renderer.draw(rules.scene(state));
    window.run = (ticks, bits = 0) => { for (let n = 0; n < ticks; n++) rules.step(state, [bits]); };
    window.hit = () => {
        Object.assign(state.fighters[0], {x: 0, y: 0, cooldown: 0});
        Object.assign(state.fighters[1], {x: 1000, y: 0});
        run(35, rules.ATTACK);
    };
    draw();
}"""


@pytest.fixture
def drawn(battle):
    def open_battle(**options):
        page = battle(**options)
        page.evaluate(START, CAST)
        return page

    return open_battle


def test_a_hit_shows_its_damage_once_and_shakes_the_ring(drawn):
    page = drawn()
    numbers, lost = page.evaluate("hit(), draw(), draw(), [numbers(), state.fighters[1].lost]")
    assert numbers == [f"−{lost}"]
    assert page.evaluate("shakes") == 1
    expect(page.locator("[data-slot='1']")).to_have_attribute("data-health", str(194 - lost))
    assert str(194 - lost) in page.evaluate("words()")


def test_reduced_motion_keeps_the_number_and_drops_the_shake_and_all_animation(drawn):
    page = drawn(reduced_motion="reduce")
    numbers, moving = page.evaluate("hit(), draw(), [numbers(), shakes + document.getAnimations().length]")
    assert (len(numbers), moving) == (1, 0)


@pytest.mark.parametrize("seek", ["run(200)", "renderer.cut()"])
def test_a_seek_gives_no_feedback(drawn, seek):
    assert drawn().evaluate(f"hit(), {seek}, draw(), [numbers(), shakes]") == [[], 0]


def test_the_renderer_draws_a_scene_that_no_rules_made(drawn):
    page = drawn()
    page.evaluate("""() => {
        const scene = rules.scene(state);
        scene.fighters[1].x = 1250;
        Object.assign(scene.fighters[0], {health: 77, pose: "guard", x: -123, y: 45});
        renderer.draw(scene);
    }""")
    own = page.locator(".fighter[data-own]")
    assert [own.get_attribute(f"data-{name}") for name in ("slot", "x", "y", "health")] == [
        "0",
        "-123",
        "45",
        "77",
    ]
    expect(own.locator(".sprite")).to_have_attribute("data-row", "review")
    assert "YOU" in page.evaluate("words()")
    expect(page.locator("[data-slot='1']")).to_have_attribute("data-x", "1250")


def test_the_feed_says_how_each_pet_went_out_and_names_stay_text(drawn):
    page = drawn()
    lines = page.evaluate("""() => {
        state.fighters[1].health = 1;
        hit();
        rules.step(state, [0, 0, rules.FORFEIT]);
        draw();
        return [...root.querySelectorAll("[data-feed] p")].map((line) => line.textContent.trim());
    }""")
    assert lines == ["You knocked out bob", f"{HOSTILE} left the fight"]


def test_a_version_1_round_shows_its_heart_and_no_charge(drawn):
    page = drawn()
    page.evaluate("state.pickup.wait = 0; draw()")
    assert page.evaluate("layers.includes(ITEM_LOOKS.heart.drawing)")
    expect(page.locator(".gauge-charge:visible")).to_have_count(0)


def test_standing_outside_the_zone_is_said_in_words(drawn):
    page = drawn()
    page.evaluate("state.tick = 4000; draw()")
    expect(page.locator("[data-hint]")).to_have_text("Get back inside the zone!")


def test_mute_silences_the_battle_and_is_remembered(drawn):
    page = drawn()
    page.keyboard.press("KeyD")
    page.wait_for_function("() => window.audio?.state === 'running'")
    heard = page.evaluate("hit(), draw(), tones")
    assert heard > 0
    page.get_by_role("button", name="Mute").click()
    assert page.evaluate("hit(), draw(), tones") == heard
    page.evaluate("renderer.destroy(); renderer = new Renderer(root, {rules, cast, ownSlot: 0}); null")
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("localStorage['codexarena.muted']") == "1"


def test_the_ping_and_a_notice_come_and_go(drawn):
    page = drawn()
    page.evaluate("renderer.setPing(149.6); renderer.notice('Reconnecting…')")
    expect(page.get_by_text("150 ms")).to_be_visible()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    assert {"83 ms", "away"} <= set(page.evaluate("renderer.showLines([null, 83], [2]), draw(), words()"))
    page.evaluate("renderer.setPing(null); renderer.notice(null)")
    expect(page.get_by_text("150 ms")).to_be_hidden()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()


def test_the_recap_lists_placings_and_gains_points_when_they_come(drawn):
    page = drawn()
    show = (
        "(points) => showRecap(root, {cast, outcome: rules.outcome(state), ownSlot: 0, points, note: null})"
    )
    page.evaluate("rules.step(state, [rules.FORFEIT]); rules.step(state, [0, 0, rules.FORFEIT])")
    page.evaluate(show, None)
    expect(page.locator("[data-recap-title]")).to_have_text("bob wins")
    expect(page.locator("[data-placings] [data-name]")).to_have_text(["bob", HOSTILE, "alice"])
    expect(page.locator("[data-placings] [data-points]").first).to_be_hidden()
    page.evaluate(show, [0, 100, 0])
    expect(page.locator("[data-placings] [data-points]:visible")).to_have_text(["+100", "–", "–"])
    page.evaluate("hideRecap(root)")
    expect(page.locator("[data-recap]")).to_be_hidden()


@pytest.mark.parametrize(
    "screen",
    [{}, PHONE, PHONE | {"viewport": {"width": 740, "height": 360}}],
    ids=["desktop", "portrait", "landscape"],
)
def test_pets_at_the_very_edge_of_the_ring_are_on_screen_and_large(drawn, screen):
    page = drawn(reduced_motion="reduce", **screen)
    width, height = page.viewport_size.values()
    for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        page.evaluate(
            """([x, y]) => {
                const edge = state.radius - rules.BODY_RADIUS;
                Object.assign(state.fighters[0], {x: x * edge, y: y * edge});
                draw();
            }""",
            [x, y],
        )
        box = page.locator("[data-slot='0'] .sprite").bounding_box()
        assert box["width"] >= 59.9
        assert -4 <= box["x"] <= width - box["width"] + 4
        assert 0 <= box["y"] <= height - box["height"]
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]
