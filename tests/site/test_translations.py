"""Everything that a player or an artist reads is marked for translation, and is translated."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from django.template.base import Lexer, TokenType

ROOT = Path(__file__).parents[2]
# Operators, moderators and programs are answered in English.
ENGLISH_TEMPLATES = ("admin/", "/admin", "brains/guide.md", "pets/api_docs.html", "llms.txt", "_accent.html")
ENGLISH_MODULES = re.compile(
    r"^(tests|harness|benchmarks|\.)|/(admin|management|migrations|mirror)|api|^announcements/|backups"
)
NAMES = re.compile(
    r"\b(Codex( Arena)?|API|SOL|Solana|Google|GitHub|PowerShell|macOS|Linux|Markdown|[A-Z]\d*|\w+\.\w+)\b"
)
CLASS_BLOCKS = re.compile(r"{% block \w+_class %}.*?{% endblock %}")
SHOWN_ATTRIBUTES = {
    "alt",
    "aria-label",
    "data-confirm",
    "data-if-free",
    "data-if-full",
    "label",
    "placeholder",
    "title",
}
NOT_PROSE = {"code", "kbd", "pre", "script", "svg"}
VOID = {"br", "hr", "img", "input", "link", "meta"}


class Prose(HTMLParser):
    """Collects the text of a page. An element with translate="no" is left out."""

    def __init__(self):
        super().__init__()
        self.found, self.skipping = [], []

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        if said.get("translate") != "no":
            self.found += [value for name, value in attributes if name in SHOWN_ATTRIBUTES and value]
        if tag not in VOID and (
            tag in NOT_PROSE or said.get("translate") == "no" or tag in self.skipping[-1:]
        ):
            self.skipping.append(tag)

    def handle_endtag(self, tag):
        if tag in self.skipping[-1:]:
            self.skipping.pop()

    def handle_data(self, data):
        if not self.skipping:
            self.found.append(data)


def unmarked_text(source):
    """Outside `translate` and `blocktranslate`, and in the arguments of tags and filters that show them."""
    text, quoted, is_inside = "", [], False
    for token in Lexer(CLASS_BLOCKS.sub("", source)).tokenize():
        name = token.contents.partition(" ")[0] if token.token_type == TokenType.BLOCK else ""
        is_inside = name in ("blocktranslate", "comment") or (
            is_inside and name not in ("endblocktranslate", "endcomment")
        )
        if token.token_type == TokenType.TEXT:
            text += "" if is_inside else token.contents
        elif token.token_type != TokenType.COMMENT:
            text += " "
            quoted += re.findall(
                r"""\b(?:title|description|label|call|exit_label)=["']([^"']+)""", token.contents
            )
            quoted += re.findall(r"\|(pluralize|ordinal)\b", token.contents)
    prose = Prose()
    prose.feed(text)
    prose.close()
    return [each.strip() for each in prose.found + quoted if re.search("[A-Za-z]{2}", NAMES.sub("", each))]


def unmarked_refusals(source):
    """Those whose first argument is a bare sentence. `# English` on its line says that only a program can get it."""
    lines = source.splitlines()
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args):
        is_shown = ast.unparse(call.func).endswith(("Refusal", "ValidationError"))
        is_bare = isinstance(call.args[0], ast.Constant | ast.JoinedStr)
        if is_shown and is_bare and "# English" not in "".join(lines[call.lineno - 1 : call.end_lineno]):
            yield ast.unparse(call.args[0])


def test_every_template_marks_all_of_its_text():
    names = (str(each.relative_to(ROOT / "templates")) for each in (ROOT / "templates").rglob("*.*"))
    shown = (name for name in names if not any(part in name for part in ENGLISH_TEMPLATES))
    assert {
        name: text for name in shown if (text := unmarked_text((ROOT / "templates" / name).read_text()))
    } == {}


def test_every_refusal_is_marked():
    packages = (each.parent for each in ROOT.glob("*/__init__.py"))
    names = (str(each.relative_to(ROOT)) for package in packages for each in package.rglob("*.py"))
    shown = (name for name in names if not ENGLISH_MODULES.search(name))
    assert {name: bare for name in shown if (bare := [*unmarked_refusals((ROOT / name).read_text())])} == {}


@pytest.mark.parametrize(
    "source",
    ["<p>Hello</p>", '<a title="Close"></a>', '{% include "a" with label="Go" %}', "{{ n|pluralize }}"],
)
def test_unmarked_text_would_be_noticed(source):
    assert unmarked_text(source)
    assert not unmarked_text('<p>{% translate "Hello" %} <kbd>Esc</kbd></p>')
    assert [*unmarked_refusals('raise Refusal(f"No {x}.")\nraise Refusal(_("No."))')] == ["f'No {x}.'"]
