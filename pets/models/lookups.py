"""`search_text__has_term`, which PostgreSQL answers from the indexes of the migration `0006_search_indexes`."""

from typing import Any

from django.db.models.lookups import Contains


class HasTerm(Contains):
    """Finds exactly what `contains` finds."""

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        like, parameters = self.as_sql(compiler, connection)
        if self.rhs.isascii():
            return like, parameters
        # A name of two Chinese characters has no trigram, but few pets have both characters.
        column, _ = compiler.compile(self.lhs)
        has_characters = f"string_to_array({column}, NULL) @> string_to_array(%s, NULL)"
        return f"({like} AND {has_characters})", (*parameters, self.rhs)
