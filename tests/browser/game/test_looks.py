"""What moves, arenas, items and rarities look like."""

import pytest
from playwright.sync_api import expect

from pets.format.animations import ANIMATIONS
from tests.support.browser import PHONE

CAST_BY = """([slot, move]) => {
    begin({moves: [move, move, move], teams: [0, 1, 0]});
    cast.forEach((_, each) => put(each, each === slot ? {charge: 100, x: 0, y: 0} : {x: 4500, y: 900 * each}));
    run(8, {[slot]: rules.BUTTONS.special});
}"""
# The floor's opacity on a circle, at that share of the warning's radius.
ROUND_THE_WARNING = """(share) => Array.from({length: 40}, (_, step) => {
    const {x, y, radius} = rules.scene(state).shapes[0], angle = Math.PI * (0.6 + step / 50);
    return pixel(0, {x: x + share * radius * Math.cos(angle), y: y + share * radius * Math.sin(angle)})[3];
})"""


def test_everything_that_the_rules_can_put_in_a_scene_has_a_look(fight):
    seen, drawn = fight().evaluate("""async () => {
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
        const moves = Object.values(MOVE_LOOKS);
        const tabled = [
            "revive",
            ...[...moves, ...Object.values(ARENA_LOOKS)].flatMap(({shapes}) => Object.keys(shapes)),
            ...moves.flatMap(({warnings}) => Object.keys(warnings).map((kind) => `${kind}?`)),
        ].filter((name) => lookOf({kind: name.replace("?", ""), isWarning: name.endsWith("?")}));
        return [
            [[...shapes], rules.MOVES, rules.MAPS, [...rules.ITEMS, "star"]],
            [tabled, ...[MOVE_LOOKS, ARENA_LOOKS, ITEM_LOOKS].map(Object.keys)],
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
            (each) => +root.querySelector(each).style.zIndex,
        );
    }""")
    assert behind < pillar < in_front


def test_no_layer_is_cut_off_by_its_own_reach(fight):
    count, cut_off = fight().evaluate("""async () => {
        const {paintOnce} = await import("/static/arena/render/paint/pen.js");
        begin();
        const found = new Map();
        const collect = (each, name) => {
            if (each?.paint) found.set(each, name);
            else if (each && typeof each === "object") for (const key in each) collect(each[key], `${name}.${key}`);
        };
        collect({MOVE_LOOKS, ARENA_LOOKS, ITEM_LOOKS, POSE_LOOKS, WIND_UPS, RARITY_LOOKS}, "");
        for (const kind of ["revive", "beacon", "impact"]) collect(lookOf({kind, isWarning: false}), kind);
        const context = new OffscreenCanvas(200, 200).getContext("2d");
        const colours = {...order.figures[0].colours, "--tone": "#fff"};
        return [found.size, [...found].filter(([layer]) => {
            if (!layer.reach) return false;
            context.clearRect(0, 0, 200, 200);
            context.drawImage(paintOnce({...layer, reach: layer.reach * 1.25}, colours, 200), 0, 0);
            context.clearRect(19, 19, 162, 162);
            return context.getImageData(0, 0, 200, 200).data.some((value, index) => index % 4 === 3 && value > 40);
        }).map(([, name]) => name)];
    }""")
    assert count > 50
    assert cut_off == []


def test_a_fighters_frames_keep_the_formats_timing(fight):
    table = fight().evaluate("import('/static/arena/render/fighter-view.js').then((each) => each.ANIMATIONS)")
    assert list(table.items()) == [(each.name, list(each.durations_ms)) for each in ANIMATIONS]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_warning_says_without_colour_whose_it_is_and_whether_a_guard_stops_it(fight, motion):
    page = fight(reduced_motion=motion)
    for slot, move, is_solid, is_striped in [
        (1, "slam", True, True),
        (1, "fountain", True, False),
        (0, "slam", False, False),
        (2, "fountain", False, False),
    ]:
        page.evaluate(CAST_BY, [slot, move])
        edge, inside = page.evaluate(ROUND_THE_WARNING, 1.01), page.evaluate(ROUND_THE_WARNING, 0.7)
        assert (min(edge) > 128, max(edge) > 128) == (is_solid, True)
        assert (max(inside) - min(inside) > 40) == is_striped
    early = page.evaluate(ROUND_THE_WARNING, 0.8)
    page.evaluate("while (rules.scene(state).shapes[0].progress < 0.9) run(1)")
    assert max(early) < min(page.evaluate(ROUND_THE_WARNING, 0.8))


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
    page.wait_for_function("draw(), order.figures[0].colours['--main'].startsWith('hsl(120 ')")
    red, green, blue, _ = page.evaluate("""() => {
        put(0, {charge: 100});
        while (!rules.scene(state).shapes.some(({kind}) => kind === "fireball")) run(1, [rules.BUTTONS.special]);
        run(6);
        return pixel(0, rules.scene(state).shapes.find(({kind}) => kind === "fireball"));
    }""")
    assert green > max(red, blue) + 50


def test_an_item_is_announced_and_says_what_it_did_and_is_then_carried(fight):
    page = fight()
    assert "HAMMER" in page.evaluate("""() => {
        begin();
        Object.assign(state.drops[0], {kind: rules.ITEMS.indexOf("hammer"), x: 0, y: 0, wait: 20});
        put(0, {x: 0, y: 0});
        draw();
        return words();
    }""")
    assert {"HAMMER", "BREAKS GUARDS"} & set(page.evaluate("run(22), words()")) == {"BREAKS GUARDS"}
    assert page.evaluate("layers.includes(ITEM_LOOKS.hammer.worn)")


def test_the_signature_button_fills_and_then_is_ready(fight):
    page = fight(**PHONE)
    page.evaluate(
        "new Controls(root, rules.BUTTONS, () => {}); begin(); put(0, {charge: 30}); renderer.cut(); draw()"
    )
    button, layers = page.get_by_role("button", name="Fireball"), page.evaluate("layers.length")
    expect(button).to_have_css("--fill", "0.30")
    assert page.evaluate("put(0, {charge: 100}), draw(), layers.length") == layers + 1
    expect(button).to_have_css("background-image", "none")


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
    assert (
        page.evaluate("""() => ["rare", "epic", "legendary"].map((name) => {
        const {aura, entrance} = RARITY_LOOKS[name];
        return [...aura, ...entrance].every((layer) => layers.filter((each) => each === layer).length === 1);
    })""")
        == [True] * 3
    )
