from datetime import UTC, datetime

import pytest
from django.template.loader import render_to_string


@pytest.fixture
def practise(site, visit):
    """`practise(query, script, **context options)` opens /practice with `script` run before the page's own."""

    def open_practice(query="", script="", **options):
        page = visit(site, "/healthz", **options)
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
        page = visit(site, "/healthz", **options)
        page.route(
            "**/rendered", lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8")
        )
        page.goto("/rendered")
        return page

    return open_template


@pytest.fixture
def battle(render):
    """The bare partial, with its modules as globals."""

    def open_battle(**options):
        sheets = "".join(
            f'<link rel="stylesheet" href="/static/css/{name}.css">'
            for name in ("tokens", "base", "pet", "battle")
        )
        head = f'<!doctype html><meta name="viewport" content="width=device-width">{sheets}'
        page = render("arena/_battle.html", before=head, **options)
        page.evaluate("""async () => {
            window.root = document.querySelector("[data-battle]");
            window.rules = await import("/static/arena/rules/v1-adapter.js");
            for (const name of ["stage/stage", "stage/recap", "controls/controls"]) {
                Object.assign(window, await import(`/static/arena/${name}.js`));
            }
        }""")
        return page

    return open_battle
