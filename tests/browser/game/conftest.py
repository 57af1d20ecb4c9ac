from datetime import UTC, datetime

import pytest
from django.template.loader import render_to_string


@pytest.fixture
def practise(site, visit):
    """`practise(query, script, **context options)` opens /practice with `script` run before the page's own."""

    def open_practice(query="", script="", **options):
        page = visit(site, "/livez", **options)
        page.add_init_script(script)
        page.goto(f"/practice{query}")
        page.locator("[data-battle][data-phase]").wait_for()
        return page

    return open_practice


@pytest.fixture
def render(site, visit):
    """Opens one of the battle's templates on the live site, with no round in its database."""

    def open_template(template, context=None, before="", **options):
        html = before + render_to_string(
            template, {"round": {"started_at": datetime.now(UTC)}, **(context or {})}
        )
        page = visit(site, "/livez", **options)
        page.route(
            "**/rendered*", lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8")
        )
        page.goto("/rendered")
        return page

    return open_template


# The painter runs in the page, so a frame is whole when `draw` returns. What the last one holds is noted, in order.
PAINT_IN_PAGE = """async () => {
    const {Painter} = await import("/static/arena/render/paint/painter.js");
    const {Pen} = await import("/static/arena/render/paint/pen.js");
    const {Camera} = await import("/static/arena/render/camera.js");
    const {label, layers} = Pen.prototype;
    let painter;
    window.Worker = class {
        postMessage(message) {
            Object.assign(window, {labels: [], layers: []});
            if (message.canvases) painter = new Painter(window.canvases = message.canvases, message.tokens);
            else painter.paint(window.order = structuredClone(message));
        }
    };
    Pen.prototype.label = function (text, x, y, lettering) {
        const {context} = this, {e, f} = context.getTransform(), half = this.widthOf(text, lettering) / 2;
        if (text) labels.push({
            text, isOver: context.canvas === canvases[1], opacity: context.globalAlpha,
            left: e + x - half, right: e + x + half,
            top: f + y - lettering.size / 2, bottom: f + y + lettering.size / 2,
        });
        label.call(this, text, x, y, lettering);
    };
    Pen.prototype.layers = function (each, ...rest) {
        window.layers?.push(...(each ?? []));
        layers.call(this, each, ...rest);
    };
    window.words = () => labels.map(({text}) => text);
    window.numbers = () => words().filter((text) => text.startsWith("−"));
    window.pixel = (canvas, point) => {
        const {x, y} = Object.assign(new Camera(), order.camera).project(point);
        return [...canvases[canvas].getContext("2d").getImageData(x, y, 1, 1).data];
    };
    for (const name of ["index", "moves", "arenas", "items", "poses", "rarities"]) {
        Object.assign(window, await import(`/static/arena/render/looks/${name}.js`));
    }
}"""


@pytest.fixture
def battle(render):
    """The bare partial, with its modules as globals."""

    def open_battle(version=1, *, in_worker=False, **options):
        sheets = "".join(
            f'<link rel="stylesheet" href="/static/css/{name}.css">'
            for name in ("tokens", "base", "pet", "picture", "battle")
        )
        head = f'<!doctype html><meta name="viewport" content="width=device-width">{sheets}'
        page = render("arena/_battle.html", before=head, **options)
        page.evaluate(
            """async (version) => {
            window.root = document.querySelector("[data-battle]");
            window.rules = await (await import("/static/arena/rules/load.js")).loadRules(version);
            for (const name of ["render/renderer", "render/recap", "controls/controls"]) {
                Object.assign(window, await import(`/static/arena/${name}.js`));
            }
        }""",
            version,
        )
        if not in_worker:
            page.evaluate(PAINT_IN_PAGE)
        return page

    return open_battle


# The renderer's clock is the test's own: `run` draws a frame for each tick, and `wait` draws with the rules at rest.
FIGHT = """() => {
    let now = 0;
    performance.now = () => now;
    window.begin = (options = {}) => {
        const {moves = ["fireball", "slam", "hook"], map, teams = [], rarities = [], ownSlot = 0, tick = 230} = options;
        window.renderer?.destroy();
        const stats = {power: 50, speed: 50, defense: 50, stamina: 50};
        window.cast = moves.map((move, slot) => ({
            handle: `player${slot}`, pet: `Pet ${slot}`, sheet: null, bot: 0, stats, move,
            rarity: rarities[slot], team: teams[slot],
        }));
        window.state = rules.replay({seed: 1, map, fighters: cast}, [], tick);
        window.renderer = new Renderer(root, {rules, cast, ownSlot});
        draw();
    };
    window.draw = (ms = 1000 / 60) => { now += ms; renderer.draw(rules.scene(state)); };
    window.run = (ticks, inputs = []) => {
        for (let n = 0; n < ticks; n++) {
            rules.step(state, cast.map((_, slot) => inputs[slot] ?? 0));
            draw();
        }
    };
    window.wait = (ms) => { for (let n = 0; n < ms; n += 20) draw(20); };
    window.put = (slot, changes) => Object.assign(state.fighters[slot], changes);
    window.texts = (selector) =>
        [...root.querySelectorAll(selector)].map((each) => each.textContent.trim().replace(/ +/g, " "));
}"""


@pytest.fixture
def fight(battle):
    """The bare partial under rules v2. `begin(options)` in the page starts a round on it."""

    def open_fight(**options):
        page = battle(2, **options)
        page.evaluate(FIGHT)
        return page

    return open_fight
