"""Joined scripts are run by a real engine here, and by every browser test."""

import re

import dukpy
import pytest

from codexarena.joining.scripts import join_script
from codexarena.joining.serving import joined_url, sources
from codexarena.joining.styles import join_styles

MODULES = {
    "app/main.js": """\
/** The entry. */
import "./first.js";
import kind, { unused } from "nowhere";
""",
    "app/entry.js": """\
/**
 * import { wrong } from "./comment.js";
 */
import "./first.js";
import {
  order,
  twice as double,
} from "../lib/index.js";
import * as lib from "../lib/index.js";
import kind from "../lib/kind.js";

/** Not the end of a comment that began above. */ const one = await 1;
export const result = [order, double(one), Object.keys(lib).sort(), kind.name, "// kept"];
""",
    "app/first.js": 'import { order } from "../lib/maths.js";\norder.push("first");\nexport {};\n',
    "lib/index.js": 'export * from "./maths.js";\nexport { default as sort } from "./kind.js";\n',
    "lib/maths.js": 'export const order = ["maths"];\nexport function twice(n) {\n  return 2 * n;\n}\n',
    "lib/kind.js": 'export default { name: "otter" };\n',
    "a.js": 'import "./b.js";\n',
    "b.js": 'import "./a.js";\n',
    "changing.js": "export let count = 0;\n",
}


def join(entry):
    return join_script(entry, MODULES.__getitem__, static_url="/static/", joined_url="/joined/1/")


def test_a_joined_script_gives_what_its_modules_give(tmp_path):
    for path, code in (MODULES | {"joined.js": join("app/entry.js")}).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(code)
    for entry in ("app/entry.js", "joined.js"):
        engine = dukpy.JSInterpreter()
        engine.loader.register_path(str(tmp_path))
        engine.evaljs(f'import("{entry}").then((module) => {{ globalThis.result = module.result; }}); null')
        assert engine.evaljs("result") == [
            ["maths", "first"],
            2,
            ["order", "sort", "twice"],
            "otter",
            "// kept",
        ]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("a.js", "import each other"), ("changing.js", "export let"), ("app/main.js", "nowhere")],
)
def test_what_cannot_be_joined_is_named(entry, cause):
    with pytest.raises(ValueError, match=cause):
        join(entry)


def test_a_joined_style_sheet_keeps_its_order_and_finds_its_pictures():
    sheets = {
        "css/a.css": '@import "parts/b.css";\na {}',
        "css/parts/b.css": 'b { mask: url("../../img/b.svg") }',
    }
    assert join_styles("css/a.css", sheets.get, static_url="/s/") == 'b { mask: url("/s/img/b.svg") }\na {}'


def test_every_script_and_style_sheet_of_the_site_can_be_joined(client):
    for path in sources():
        reply = client.get(joined_url(path))
        assert reply.status_code == 200, path
        assert not re.search(r"^@?import ", reply.text, re.MULTILINE), path


def test_only_todays_version_is_kept_and_only_static_files_are_served(client):
    reply = client.get(joined_url("css/site.css"), headers={"Accept-Encoding": "gzip, br"})
    assert (reply["Content-Encoding"], "immutable" in reply["Cache-Control"]) == ("gzip", True)
    assert client.get("/joined/old/css/site.css")["Cache-Control"] == "no-cache"
    for path in ("../manage.py", "css", "img/logo.svg", "css/../css/site.css"):
        assert client.get(f"/joined/old/{path}").status_code == 404


def test_debug_serves_the_files_as_they_are_edited(settings):
    settings.DEBUG = True
    assert joined_url("css/site.css") == "/static/css/site.css"
