import gzip
import json
import re
from urllib.parse import urljoin

import httpx
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static

BUNDLES = settings.STATIC_DIR / "bundles"


def test_a_page_gets_compressed_bundles_that_are_kept_for_ever_and_lead_back_to_their_sources(site):
    with httpx.Client(base_url=site.url, timeout=60) as browser:
        paths = re.findall(r'"(/static/[^"]+\.(?:js|css))"', browser.get("/practice").text)
        assert len(paths) > 5
        for path in paths:
            reply = browser.get(path)
            assert "immutable" in reply.headers["Cache-Control"]
            assert reply.headers.get("Content-Encoding") == "gzip" or len(reply.content) < 1000
            source_map = urljoin(path, re.search(r"sourceMappingURL=(\S+)", reply.text)[1])
            # The last is the bundle's own. A library's sources come first, and are not served.
            source = browser.get(urljoin(source_map, browser.get(source_map).json()["sources"][-1]))
            assert "immutable" not in source.raise_for_status().headers["Cache-Control"]


def test_each_compressed_file_holds_its_bundle():
    packed = {path.with_suffix(""): gzip.decompress(path.read_bytes()) for path in BUNDLES.glob("*.gz")}
    assert packed == {
        path: path.read_bytes() for path in BUNDLES.iterdir() if path.suffix in (".css", ".js", ".svg")
    }


def test_no_script_imports_a_module_that_waits_at_its_top_level():
    """Safari 26 and older run a second importer of such a module before the module has finished."""
    imported = {
        name for path in BUNDLES.glob("*.js") for name in re.findall(r'"\./([\w-]+\.js)"', path.read_text())
    }
    sources = [
        BUNDLES / source
        for name in imported
        for source in json.loads((BUNDLES / f"{name}.map").read_text())["sources"]
    ]
    assert sources
    assert [
        path for path in sources if re.search(r"^(?:\w.*)?\bawait ", path.read_text(), re.MULTILINE)
    ] == []


def test_under_debug_a_page_gets_the_sources(settings):
    settings.DEBUG = True
    assert static("css/site.css") == "/static/css/site.css"


def test_every_static_file_that_a_template_names_exists():
    templates = "".join(path.read_text() for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*.html"))
    names = set(re.findall(r"""{% static ['"]([^'"]+)['"] %}""", templates))
    assert len(names) > 50
    assert [name for name in names if not finders.find(name)] == []
