"""A program that follows the last release's docs keeps working, or the changelog gives its upgrade step."""

import inspect
import re
from functools import reduce
from importlib import import_module

import pytest
import yaml

from codexarena.celery import app
from tests.releases import surface
from tests.releases.recordings import FOLDER, SURFACE

CHANGELOG = (FOLDER.parents[1] / "CHANGELOG.md").read_text()


@pytest.fixture(scope="module")
def released():
    return yaml.safe_load(SURFACE.read_text())


def unexplained(lost):
    return [name for name in lost if f"`{name}" not in CHANGELOG]


def broken_call(parameters, function):
    """Why `function` cannot be called in every way that `parameters` allowed, or None if it can."""
    old = inspect.signature(eval(f"lambda {parameters}: None")).parameters.values()
    new = inspect.signature(function)
    for each in old:
        is_variadic = each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        if is_variadic and not any(other.kind == each.kind for other in new.parameters.values()):
            return f"it no longer takes {each}"
    fixed = [each.name for each in old if each.kind == each.POSITIONAL_ONLY]
    either = [each.name for each in old if each.kind == each.POSITIONAL_OR_KEYWORD]
    named = [each.name for each in old if each.kind == each.KEYWORD_ONLY]
    required = [each.name for each in old if each.default is each.empty]
    try:
        # Each argument's value is its released name, which shows where it lands.
        by_position = new.bind(*fixed, *either, **{name: name for name in named})
        new.bind(*fixed, **{name: name for name in either + named})
        new.bind(
            *(name for name in fixed if name in required),
            **{name: name for name in either + named if name in required},
        )
    except TypeError as error:
        return str(error)
    for name, value in by_position.arguments.items():
        if value in either and value != name:
            return f"the position of {value} now belongs to {name}"
    return None


def broken_name(module, entry):
    dotted, bracket, parameters = entry.removesuffix(")").partition("(")
    try:
        found = reduce(getattr, dotted.split("."), import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if not bracket:
        return None
    return broken_call(parameters, found) if callable(found) else "it can no longer be called"


def test_every_python_name_imports_and_takes_its_released_arguments(released):
    broken = {
        entry.partition("(")[0]: problem
        for module, entries in released["python_names"].items()
        for entry in entries
        if (problem := broken_name(module, entry))
    }
    assert {name: broken[name] for name in unexplained(broken)} == {}


@pytest.mark.parametrize(
    ("module", "entry", "words"),
    [
        ("arena.never_released", "__name__", "No module named"),
        ("arena.engine", "NEVER_RELEASED", "has no attribute"),
        ("arena.models", "Room.never_released", "has no attribute"),
        ("arena.engine", "replay(version)", "missing a required argument"),
        ("arena.engine", "CURRENT_RULES()", "no longer be called"),
    ],
)
def test_a_broken_name_would_be_noticed(module, entry, words):
    assert words in broken_name(module, entry)


def test_each_version_of_the_rules_has_its_released_exports(released):
    today = surface.rules_exports()
    assert {version: today[version] for version in released["rules_exports"]} == released["rules_exports"]


@pytest.mark.parametrize(
    ("today", "is_compatible"),
    [
        (lambda a, b=1, *, c=2: None, True),
        (lambda a, b=1, added=0, *, c=2, also=0: None, True),
        (lambda *args, **kwargs: None, True),
        (lambda a, renamed=1, *, c=2: None, False),
        (lambda a, added=0, b=1, *, c=2: None, False),
        (lambda a, b, *, c=2: None, False),
        (lambda a, *, b=1, c=2: None, False),
        (lambda a, /, b=1, *, c=2: None, False),
        (lambda a, b=1, *, c=2, added: None, False),
        (lambda a, b=1: None, False),
    ],
)
def test_only_added_optional_parameters_count_as_compatible(today, is_compatible):
    assert (broken_call("a,b=0,*,c=0", today) is None) == is_compatible


def test_every_address_reaches_the_route_that_it_did(released):
    today = {path: surface.route_name(path) for path in released["routes"]}
    gone = [path for path, name in today.items() if name is None]
    assert unexplained(re.sub(r"(/1)+$", "/", path) for path in gone) == []
    # A route that had no name may gain one.
    named = {path: name for path, name in released["routes"].items() if name and path not in gone}
    assert {path: today[path] for path in named} == named


def test_every_api_operation_takes_its_released_parameters(released):
    today = surface.api_operations()
    for operation, parameters in released["api_operations"].items():
        assert set(parameters) <= set(today[operation]), operation


def test_every_command_takes_its_released_flags_and_requires_no_more(released):
    today = surface.commands()
    for command, arguments in released["commands"].items():
        assert set(arguments["accepts"]) <= set(today[command]["accepts"]), command
        assert set(today[command]["requires"]) <= set(arguments["requires"]), command


def test_a_task_that_the_release_queued_still_has_a_worker(released):
    app.loader.import_default_modules()
    for entry in released["tasks"]:
        name, _, parameters = entry.removesuffix(")").partition("(")
        assert broken_call(parameters, app.tasks[name].run) is None, name


def test_every_environment_variable_is_still_read(released):
    read_by_python = {"PYTHONPATH"}
    assert set(released["environment_variables"]) <= {*surface.environment_variables(), *read_by_python}
