"""Lets a program import the names in `foundation.moves` from their old paths, and call them as it did."""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import FunctionType, ModuleType
from typing import Any

from foundation.moves import CONVERSIONS, MOVES, OLD_WORDS

NEW_WORDS = {old: new for new, old in OLD_WORDS.items()}


class OldPathFinder(MetaPathFinder):
    """Gives each module that has lost names a `__getattr__`, and makes up the modules that are gone."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is None or not (name in MOVES or _names_moved_from(name)):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # a folder that only a stale __pycache__ keeps has no origin
            spec = ModuleSpec(name, None)
        spec.loader = OldPathLoader(spec.loader)
        return spec


class OldPathLoader(Loader):
    def __init__(self, source: Loader | None) -> None:
        self._source = source

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_find, module)
        if self._source:
            module.__loader__ = self._source
            self._source.exec_module(module)


def install() -> None:
    if not any(isinstance(finder, OldPathFinder) for finder in sys.meta_path):
        sys.meta_path.insert(0, OldPathFinder())


def _names_moved_from(module: str) -> list[str]:
    rows = (old.rpartition(".") for old in MOVES)
    return [name for parent, _, name in rows if parent == module]


def _find(module: ModuleType, name: str) -> Any:
    old = module.__name__
    if name == "__all__":  # for `from … import *`
        names = {
            *vars(module),
            *_names_moved_from(old),
            *(vars(import_module(MOVES[old])) if old in MOVES else ()),
        }
        return sorted(each for each in names if not each.startswith("_"))
    if target := MOVES.get(f"{old}.{name}"):
        found = resolve_name(target)
        if isinstance(found, ModuleType):
            return import_module(f"{old}.{name}")
    elif old in MOVES and not name.startswith("_") and not _has_submodule(module, name):
        found = getattr(import_module(MOVES[old]), name)
    else:
        raise AttributeError(f"module {old!r} has no attribute {name!r}")
    return _with_old_words(found) if isinstance(found, type | FunctionType) else found


def _has_submodule(module: ModuleType, name: str) -> bool:
    """`from package import module` asks for the attribute first, and must then go on to import the module."""
    return PathFinder.find_spec(name, vars(module).get("__path__", [])) is not None


@cache
def _with_old_words(found: Any) -> Any:
    """`found` itself, unless one of its parameters has a new name."""
    if not isinstance(found, type):
        return _with_old_parameters(found)
    methods = {
        name: adapted
        for name, method in vars(found).items()
        if isinstance(method, FunctionType) and (adapted := _with_old_parameters(method)) is not method
    }
    renamed = {
        OLD_WORDS[name]: member
        for name, member in vars(found).items()
        if name in OLD_WORDS and isinstance(member, property)
    }
    return type(found.__name__, (OldAttributes, found), methods | renamed) if methods else found


def _with_old_parameters(function: Callable[..., Any]) -> Callable[..., Any]:
    parameters = list(inspect.signature(function).parameters.values())
    if not any(each.name in OLD_WORDS for each in parameters):
        return function
    released = inspect.Signature(
        [each.replace(name=OLD_WORDS.get(each.name, each.name)) for each in parameters]
    )

    @wraps(function)
    def adapted(*args: Any, **kwargs: Any) -> Any:
        given = released.bind(*args, **kwargs).arguments
        arguments = {}
        for new in (each.name for each in parameters if OLD_WORDS.get(each.name, each.name) in given):
            value = given[OLD_WORDS.get(new, new)]
            arguments[new] = resolve_name(CONVERSIONS[new])(value) if value and new in CONVERSIONS else value
        return function(**arguments)

    vars(adapted)["__signature__"] = released
    return adapted


class OldAttributes:
    def __getattr__(self, name: str) -> Any:
        if name not in NEW_WORDS:
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        value = getattr(self, NEW_WORDS[name])
        return getattr(value, name) if value and NEW_WORDS[name] in CONVERSIONS else value
