"""What moves, arenas, items and rarities look like."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

CAST_BY = """([slot, move]) => {
    begin({moves: [move, move, move], teams: [0, 1, 0]});
    put(slot, {charge: 100});
    run(8, {[slot]: rules.BUTTONS.special});
}"""


def test_everything_that_the_rules_can_put_in_a_scene_has_a_look(fight):
    seen, drawn = fight().evaluate("""async () => {
        const looks = {};
        for (const name of ["index", "moves", "arenas", "items"]) {
            Object.assign(looks, await import(`/static/arena/render/looks/${name}.js`));
        }
        const stats = {power: 50, speed: 50, defense: 50, stamina: 50};
        const shapes = new Set();
        for (const map of [...rules.MAPS, ...rules.MAPS]) {
            const fighters = rules.MOVES.map((move, slot) => ({stats, move, bot: 3, team: slot % 2}));
            const state = rules.createState({seed: shapes.size, map, fighters});
            while (!state.over) {
                rules.step(state, []);
                for (const {kind, isWarning} of rules.scene(state).shapes) shapes.add(isWarning ? `${kind}?` : kind);
            }
        }
        const moves = Object.values(looks.MOVE_LOOKS);
        const tabled = [
            "revive",
            ...[...moves, ...Object.values(looks.ARENA_LOOKS)].flatMap(({shapes}) => Object.keys(shapes)),
            ...moves.flatMap(({warnings}) => Object.keys(warnings).map((kind) => `${kind}?`)),
        ].filter((name) => looks.lookOf({kind: name.replace("?", ""), isWarning: name.endsWith("?")}));
        return [
            [[...shapes], rules.MOVES, rules.MAPS, [...rules.ITEMS, "star"]],
            [tabled, ...[looks.MOVE_LOOKS, looks.ARENA_LOOKS, looks.ITEM_LOOKS].map(Object.keys)],
        ];
    }""")
    assert [set(each) for each in seen] == [set(each) for each in drawn]


def test_each_arena_has_its_own_floor_and_the_floor_loads(fight):
    floors = fight().evaluate("""async () => {
        const floors = rules.MAPS.slice(1).map((map) => {
            begin({map});
            return getComputedStyle(root.querySelector("[data-arena-floor]")).backgroundImage.slice(5, -2);
        });
        await Promise.all(floors.map((src) => Object.assign(new Image(), {src}).decode()));
        return floors;
    }""")
    assert len(set(floors)) == len(floors) > 0


def test_a_pillar_stands_in_front_of_a_pet_behind_it_and_behind_a_pet_in_front(fight):
    behind, pillar, in_front = fight().evaluate("""() => {
        begin({map: "ruins"});
        const {x, y} = rules.scene(state).shapes[0];
        put(0, {x, y: y - 1000});
        put(1, {x, y: y + 1000});
        draw();
        return ["[data-slot='0']", "[data-kind=pillar]", "[data-slot='1']"].map(
            (each) => +root.querySelector(`${each} [data-figure]`).style.zIndex,
        );
    }""")
    assert behind < pillar < in_front


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_warning_says_without_colour_whose_it_is_and_whether_a_guard_stops_it(fight, motion):
    page = fight(reduced_motion=motion, **PHONE)
    for slot, move, edge, signs in [
        (1, "slam", "solid", 1),
        (1, "fireball", "solid", 0),
        (0, "slam", "dashed", 0),
        (2, "ram", "dashed", 0),
    ]:
        page.evaluate(CAST_BY, [slot, move])
        expect(page.locator("[data-warning] .marking-edge:visible")).to_have_css("border-top-style", edge)
        expect(page.locator(".marking-sign:visible")).to_have_count(signs)
    fill = page.locator(".marking-fill")
    early = fill.evaluate("(fill) => parseFloat(getComputedStyle(fill).scale)")
    page.evaluate("run(5)")
    assert 0 < early < fill.evaluate("(fill) => parseFloat(getComputedStyle(fill).scale)")


def test_a_move_used_again_reuses_its_elements(fight):
    counts = fight().evaluate("""() => {
        begin({moves: ["slam", "slam"]});
        return [1, 2].map(() => {
            put(0, {charge: 100});
            run(100, [rules.BUTTONS.special]);
            return [texts(".shape").length, texts(".shape:not([hidden])").length];
        });
    }""")
    assert counts == [[2, 0], [2, 0]]


def test_a_move_takes_its_colours_from_its_pets_art(fight):
    page = fight()
    page.evaluate("""() => {
        const canvas = Object.assign(document.createElement("canvas"), {width: 10, height: 10});
        Object.assign(canvas.getContext("2d"), {fillStyle: "#080"}).fillRect(0, 0, 10, 10);
        begin();
        renderer.destroy();
        cast[0].sheet = canvas.toDataURL();
        renderer = new Renderer(root, {rules, cast, ownSlot: 0});
    }""")
    page.wait_for_function("""() => {
        put(0, {charge: 100, moveAge: 0, action: 0});
        draw();
        run(2, [rules.BUTTONS.special]);
        return root.querySelector(".shape").style.getPropertyValue("--main").startsWith("hsl(120 ");
    }""")


def test_an_item_is_announced_and_says_what_it_did_and_is_then_carried(fight):
    page = fight()
    page.evaluate("""() => {
        begin();
        Object.assign(state.drops[0], {kind: rules.ITEMS.indexOf("hammer"), x: 0, y: 0, wait: 20});
        put(0, {x: 0, y: 0});
        draw();
    }""")
    expect(page.locator(".item[data-falling=true] [data-label]:visible")).to_have_text("Hammer")
    assert page.evaluate("run(22), texts('.pop')") == ["Breaks guards"]
    expect(page.locator(".item [data-label]")).to_be_hidden()
    expect(page.locator(".fighter[data-own] [data-item-icon] svg")).to_be_visible()


def test_the_signature_button_fills_and_then_is_ready(fight):
    page = fight(**PHONE)
    page.evaluate("new Controls(root, rules.BUTTONS, () => {}); begin(); put(0, {charge: 30}); draw()")
    button, sign = page.get_by_role("button", name="Fireball"), page.locator("[data-own] .fighter-ready")
    expect(button).to_have_css("--fill", "0.30")
    expect(sign).to_be_hidden()
    page.evaluate("put(0, {charge: 100}); draw()")
    expect(button).to_have_css("background-image", "none")
    expect(sign).to_be_visible()


def test_fading_and_hazards_are_put_in_words(fight):
    page = fight()
    page.evaluate("begin(); for (let n = 0; n < 900 && !rules.scene(state).fighters[0].fading; n++) run(1)")
    expect(page.locator("[data-hint]")).to_have_text("Join the fight, or you’ll fade")
    assert page.evaluate("put(1, {health: 1}), run(200), texts('[data-feed] p')") == [
        "player1 avoided the fight and faded"
    ]
    expect(page.locator("[data-hint]")).to_contain_text("You’re fading!")
    assert page.evaluate("""() => {
        begin({map: "crater", moves: ["slam", "slam", "slam", "slam"]});
        const [one, other] = rules.scene(state).shapes;
        put(1, {x: one.x, y: one.y, health: 1, pushedBy: 0, pushedFor: 30});
        put(2, {x: other.x, y: other.y, health: 1});
        run(1);
        return texts("[data-feed] p");
    }""") == ["You knocked player1 into the lava", "player2 ran into the lava"]


def test_each_rarity_has_its_own_aura_and_entrance(fight):
    page = fight()
    page.evaluate(
        "begin({moves: Array(4).fill('slam'), rarities: ['common', 'rare', 'epic', 'legendary'], tick: 0})"
    )
    for name in ("aura", "entrance"):
        drawings = page.locator(f"[data-{name}]").evaluate_all("(all) => all.map((each) => each.innerHTML)")
        assert (drawings[0], len(set(drawings))) == ("", 4)
