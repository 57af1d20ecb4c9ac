"""Describes what a program can rely on in whichever copy of the project is on the import path.

`record.py` runs this file against a release, and `test_surface.py` imports it to describe today's code.
"""

import argparse
import ast
import dataclasses
import inspect
import itertools
import re
import sys
from importlib import import_module
from pathlib import Path

import django
import yaml
from django.core.management import get_commands, load_command_class
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from django.utils.regex_helper import normalize

PACKAGES = ("accounts", "arena", "codexarena", "foundation", "moderation", "pets", "shop")
# Between them, these fit every parameter of every route.
URL_SAMPLES = ("1", "00000000-0000-0000-0000-000000000001", "sheet", "pets")
READS_ENVIRONMENT = re.compile(r'\b(?:env\.\w+|environ\.get|getenv)\(\s*"([A-Z][A-Z0-9_]+)"')


def source_files():
    """Each module's dotted name and its file."""
    for package in PACKAGES:
        folder = Path(import_module(package).__file__).parent
        for path in sorted(folder.rglob("*.py")):
            parts = path.relative_to(folder.parent).with_suffix("").parts
            if "migrations" not in parts and parts[-1] != "__main__":
                yield ".".join(parts).removesuffix(".__init__"), path


def python_names():
    """By module: `NAME`, `function(parameters)`, `Class(parameters)`, `Class.member`, `Class.method(parameters)`."""
    found = {}
    for dotted, path in source_files():
        module = import_module(dotted)
        defined = _defined_in(ast.parse(path.read_text("utf-8")).body)
        found[dotted] = [name for name in getattr(module, "__all__", ()) if name not in defined]
        for name in defined:
            value = getattr(module, name)
            is_own_class = inspect.isclass(value) and value.__module__ == dotted
            found[dotted] += _describe_class(name, value) if is_own_class else [_describe(name, value)]
    return found


def _defined_in(statements):
    names = []
    for statement in statements:
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.append(statement.name)
            case ast.Assign(targets=targets):
                names += [node.id for each in targets for node in ast.walk(each) if _is_assigned(node)]
            case ast.AnnAssign(target=target) | ast.If(test=ast.NamedExpr(target=target)):
                names.append(target.id)
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def _is_assigned(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _describe_class(name, cls):
    own = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    has_constructor = issubclass(cls, tuple) or any("__init__" in vars(base) for base in own)
    yield name + (_parameters(cls) if has_constructor else "")
    bodies = (ast.parse(inspect.getsource(base).strip()).body[0].body for base in own)
    members = _defined_in(itertools.chain(*bodies))
    # The constructor already lists a dataclass's fields.
    fields = {field.name for field in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else ()
    for member in members:
        if member != "Meta" and member not in fields and has_member(cls, member):
            yield _describe(f"{name}.{member}", getattr(cls, member, None))


def has_member(cls, name):
    """Forms and schemas move their fields off the class."""
    return hasattr(cls, name) or name in getattr(cls, "base_fields", getattr(cls, "model_fields", ()))


def _describe(name, value):
    is_function = inspect.isroutine(value) or (callable(value) and hasattr(value, "__wrapped__"))
    is_own = is_function and str(getattr(value, "__module__", "")).partition(".")[0] in PACKAGES
    return name + (_parameters(value) if is_own else "")


def _parameters(function):
    """As in a `def`, without annotations, and with 0 for every default."""
    parameters = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace(" ", "")


def routes():
    """An address that each route answers, with the name of the route that it reaches."""
    found = {}
    for pattern in _patterns(get_resolver()):
        template, parameters = normalize(pattern)[0]
        for values in itertools.product(URL_SAMPLES, repeat=len(parameters)):
            path = template % dict(zip(parameters, values, strict=True))
            if re.match(pattern, path):
                found[f"/{path}"] = route_name(f"/{path}")
                break
        else:
            raise ValueError(f"Add a value that fits {pattern} to URL_SAMPLES.")
    return found


def _patterns(resolver, prefix=""):
    for each in resolver.url_patterns:
        pattern = prefix + each.pattern.regex.pattern.removeprefix("^")
        yield from _patterns(each, pattern) if isinstance(each, URLResolver) else [pattern]


def route_name(path):
    """Empty for a route that has no name, and None if nothing answers."""
    try:
        match = resolve(path)
    except Resolver404:
        return None
    return match.view_name if match.url_name else ""


def api_operations():
    paths = import_module("pets.api").api.get_openapi_schema()["paths"]
    return {
        f"{method.upper()} {path}": [each["name"] for each in operation.get("parameters", ())]
        for path, operations in paths.items()
        for method, operation in operations.items()
    }


def commands():
    """By command or subcommand, what it `accepts` and what it `requires`. Positional arguments are numbered."""
    found = {}
    for name, app in sorted(get_commands().items()):
        if app in PACKAGES:
            found |= _arguments(name, load_command_class(app, name).create_parser("codexarena", name))
    return found


def _arguments(name, parser):
    accepts, requires, subcommands, positions = [], [], {}, itertools.count(1)
    for action in parser._actions:
        spellings = action.option_strings or [f"#{next(positions)}"]
        values = action.choices or ([""] if action.nargs == 0 else ["VALUE"])
        accepts += [f"{spelling} {value}".strip() for spelling in spellings for value in values]
        requires += spellings[:1] if action.required else []
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                subcommands |= _arguments(f"{name} {word}", subparser)
    return {name: {"accepts": accepts, "requires": requires}} | subcommands


def tasks():
    app = import_module("codexarena.celery").app
    app.loader.import_default_modules()
    return [
        name + _parameters(task.run)
        for name, task in sorted(app.tasks.items())
        if name.partition(".")[0] in PACKAGES
    ]


def environment_variables():
    sources = (path.read_text("utf-8") for _, path in source_files())
    return sorted({name for source in sources for name in READS_ENVIRONMENT.findall(source)})


if __name__ == "__main__":
    django.setup()
    parts = (python_names, routes, api_operations, commands, tasks, environment_variables)
    with Path(sys.argv[1]).open("w") as file:
        file.write("# Generated by tests/releases/record.py. Never edit it to make a test pass.\n")
        yaml.safe_dump({part.__name__: part() for part in parts}, file, default_flow_style=None, width=200)
