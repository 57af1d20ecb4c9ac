"""Joins ES modules. Each becomes a function that returns its exports, and runs after those that it imports.

It reads only our own code, as the formatter writes it: every import and export starts a line.
"""

import json
import posixpath
import re
from collections.abc import Callable

# import {a, b as c} from "./x.js", import * as x from …, import x from …, import "./x.js", and the same to export.
LINK = re.compile(r'^(import|export) (?:(\{[^}]*\}|\* as \w+|\*|\w+) from )?"(\.[^"]+)";$', re.MULTILINE)
DECLARATION = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
DEFAULT = re.compile(r"^export default ", re.MULTILINE)
NOTHING = re.compile(r"^export \{\};$", re.MULTILINE)
COMMENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)
LATER_IMPORT = re.compile(r"\bimport\((?=[\"`]\.)")
LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def join_script(entry: str, read: Callable[[str], str], *, static_url: str, joined_url: str) -> str:
    """`import()` gets another joined file, with its own copy of any module that both use."""
    parts: dict[str, str] = {}
    exported: dict[str, list[str]] = {}

    def add(path: str, importers: tuple[str, ...]) -> None:
        if path in importers:
            raise ValueError(f"These modules import each other: {', '.join(importers)}")
        if path in parts:
            return
        folder, exports = posixpath.dirname(path), {}

        def link(found: re.Match[str]) -> str:
            verb, names, other = found[1], found[2], posixpath.normpath(posixpath.join(folder, found[3]))
            add(other, (*importers, path))
            module = f"$modules[{json.dumps(other)}]"
            if verb == "export":
                pairs = {name: name for name in exported[other]} if names == "*" else _pairs(names)
                exports.update({new: f"{module}.{old}" for new, old in pairs.items()})
            if verb == "export" or not names:
                return ""
            if names.startswith("*"):
                return f"const {names.removeprefix('* as ')} = {module};"
            return f"const {_braces(_pairs(names), '{old}: {new}')} = {module};"

        code = LINK.sub(link, COMMENT.sub("", read(path)))
        exports.update({name: name for name in DECLARATION.findall(code)})
        exports.update({"default": "$default"} if DEFAULT.search(code) else {})
        code = NOTHING.sub("", DEFAULT.sub("const $default = ", DECLARATION.sub("", code)))
        if left_over := LEFT_OVER.search(code):
            raise ValueError(f"{path} cannot be joined, because of: {left_over[0]}")
        code = LATER_IMPORT.sub(f'import("{joined_url}{folder}/" + ', code)
        code = code.replace("import.meta.url", f'new URL("{static_url}{path}", import.meta.url).href')
        exported[path] = list(exports)
        returned = _braces(exports, "{new}: {old}")
        parts[path] = (
            f"$modules[{json.dumps(path)}] = await (async () => {{\n{code}\nreturn {returned};\n}})();\n"
        )

    add(entry, ())
    names = ", ".join(name for name in exported[entry] if name != "default")
    ending = f"export const {{{names}}} = $modules[{json.dumps(entry)}];\n"
    return "".join(["const $modules = {};\n", *parts.values(), ending])


def _pairs(names: str) -> dict[str, str]:
    """From the name here to the name in the other module."""
    if not names.startswith("{"):
        return {names: "default"}
    return {new or old: old for old, new in re.findall(r"(\w+)(?: as (\w+))?", names)}


def _braces(pairs: dict[str, str], pattern: str) -> str:
    return "{" + ", ".join(pattern.format(new=new, old=old) for new, old in pairs.items()) + "}"
