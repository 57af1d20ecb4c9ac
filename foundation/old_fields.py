"""Lets a program use the released names of model fields, as attributes and in queries."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from pkgutil import resolve_name
from typing import Any, TypeVar

from django.apps import AppConfig
from django.db.models import Manager, Model, QuerySet
from django.db.models.sql import Query

from foundation.moves import CONVERSIONS, FIELDS

M = TypeVar("M", bound=Model)


class OldFieldsQuery(Query):
    def names_to_path(self, names: Sequence[str], opts: Any, *args: Any, **kwargs: Any) -> Any:
        moved = FIELDS.get(f"{opts.label}.{names[0]}") if opts else None
        return super().names_to_path(
            [*moved.split("__"), *names[1:]] if moved else names, opts, *args, **kwargs
        )


class OldFieldsQuerySet(QuerySet[M]):
    """The queryset of each model that has a row in `FIELDS`."""

    def __init__(self, model: Any = None, query: Any = None, using: Any = None, hints: Any = None) -> None:
        super().__init__(model, query or OldFieldsQuery(model), using, hints)


class OldManyToMany(Manager[Model]):
    """A released many-to-many field, whose rows are now one `step` beyond those that `related` manages."""

    def __init__(self, related: Any, step: str, convert: Callable[[Any], Model]) -> None:
        super().__init__()
        self.model = related.model._meta.get_field(step).related_model
        self._related, self._step, self._convert = related, step, convert

    def get_queryset(self) -> QuerySet[Model]:
        return self.model._default_manager.filter(pk__in=self._related.values(self._step))

    def add(self, *rows_or_keys: Any) -> None:
        self._related.add(*self._converted(rows_or_keys))

    def remove(self, *rows_or_keys: Any) -> None:
        self._related.remove(*self._converted(rows_or_keys))

    def set(self, rows_or_keys: Iterable[Any]) -> None:
        self._related.set(self._converted(rows_or_keys))

    def clear(self) -> None:
        self._related.clear()

    def _converted(self, rows_or_keys: Iterable[Any]) -> list[Model]:
        keys = [getattr(each, "pk", each) for each in rows_or_keys]
        return [self._convert(row) for row in self.model._default_manager.filter(pk__in=keys)]


def install(app: AppConfig) -> None:
    for old, new in FIELDS.items():
        label, model, name = old.split(".")
        if label == app.label:
            setattr(app.get_model(model), name, _alias(new.split("__")))


def _alias(path: list[str]) -> property:
    def read(row: Model) -> Any:
        if isinstance(related := getattr(row, path[0]), Manager) and len(path) > 1:
            return OldManyToMany(related, path[1], resolve_name(CONVERSIONS[path[0]]))
        return reduce(lambda value, name: None if value is None else getattr(value, name), path, row)

    def write(row: Model, value: Any) -> None:
        is_converted = value is not None and len(path) > 1
        setattr(row, path[0], resolve_name(CONVERSIONS[path[0]])(value) if is_converted else value)

    return property(read, write)
