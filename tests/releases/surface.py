"""Describes what a program can rely on in whichever copy of the project is on the import path.

`record.py` runs this file against a release, and `test_surface.py` imports it to describe today's code.
"""

import argparse
import dataclasses
import inspect
import itertools
import re
import sys
from importlib import import_module
from pathlib import Path

import django
import yaml
from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.db.models import Model
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from django.utils.regex_helper import normalize

PACKAGES = [
    "accounts",
    "announcements",
    "arena",
    "brains",
    "chat",
    "codexarena",
    "community",
    "foundation",
    "inbox",
    "mastery",
    "moderation",
    "pets",
    "rankings",
    "shop",
    "solo",
    "tournaments",
    "tv",
]
# The Python names that docs/api.md lists. None stands for every public name of the module.
LISTED = {
    "accounts.closing": ["suspend", "reinstate", "delete_account"],
    "accounts.collection.fighters": ["fighter_of", "choose_fighter"],
    "accounts.collection.replacements": ["replace_copies_of"],
    "accounts.models": None,
    "accounts.points": ["credit", "credit_win", "reverse"],
    "accounts.signals": ["account_leaving", "account_closed"],
    "arena.engine": ["replay", "snapshots", "load_rules", "Outcome", "CURRENT_RULES"],
    "arena.models": None,
    "arena.rounds.launch": ["launch_round", "Entrant"],
    "arena.signals": ["round_settled", "round_overturned"],
    "foundation.errors": ["Refusal"],
    "pets.format": None,
    "pets.models": None,
    "pets.moves": ["move_of", "MOVES"],
    "pets.stats": None,
    "shop.models": None,
    "solo.daily.challenges": ["today_for"],
    "solo.gauntlet.progress": ["next_stage", "progress_of"],
    "solo.signals": ["run_judged", "run_overturned"],
}
# Between them, these fit every parameter of every route.
URL_SAMPLES = ("1", "00000000-0000-0000-0000-000000000001", "sheet", "pets")
READS_ENVIRONMENT = re.compile(r'\b(?:env\.\w+|environ\.get|getenv)\(\s*"([A-Z][A-Z0-9_]+)"')


def python_names():
    """By module: `NAME`, `function(parameters)`, `Class(parameters)` or `Model.field`."""
    found = {}
    for dotted, names in LISTED.items():
        module = import_module(dotted)
        own = [name for name, value in vars(module).items() if _is_defined_in(module, name, value)]
        names = names or getattr(module, "__all__", own)
        found[dotted] = [entry for name in names for entry in _describe(name, getattr(module, name))]
    return found


def _is_defined_in(module, name, value):
    return name[0] != "_" and (name.isupper() or getattr(value, "__module__", "") == module.__name__)


def _describe(name, value):
    if inspect.isclass(value) and issubclass(value, Model):
        return [f"{name}.{field.name}" for field in (*value._meta.fields, *value._meta.many_to_many)]
    has_parameters = inspect.isfunction(value) or dataclasses.is_dataclass(value)
    return [name + (_parameters(value) if has_parameters and callable(value) else "")]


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
    import_module(settings.ROOT_URLCONF)  # which adds the other apps' operations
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


def rules_exports():
    engine = import_module("arena.engine")
    return {
        version: sorted(engine.load_rules(version, settings.STATIC_DIR).evaluate("Object.keys(rules)"))
        for version in range(1, engine.CURRENT_RULES + 1)
    }


def tasks():
    app = import_module("codexarena.celery").app
    app.loader.import_default_modules()
    return [
        name + _parameters(task.run)
        for name, task in sorted(app.tasks.items())
        if name.partition(".")[0] in PACKAGES
    ]


def environment_variables():
    folders = (Path(import_module(package).__file__).parent for package in PACKAGES)
    sources = (path.read_text("utf-8") for folder in folders for path in folder.rglob("*.py"))
    return sorted({name for source in sources for name in READS_ENVIRONMENT.findall(source)})


if __name__ == "__main__":
    django.setup()
    parts = (python_names, routes, api_operations, commands, rules_exports, tasks, environment_variables)
    with Path(sys.argv[1]).open("w") as file:
        file.write("# Generated by tests/releases/record.py. Never edit it to make a test pass.\n")
        yaml.safe_dump({part.__name__: part() for part in parts}, file, default_flow_style=None, width=200)
