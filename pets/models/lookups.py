"""`search_text__has_term`, which PostgreSQL answers from the indexes of the migration `0006_search_indexes`."""

from typing import Any

from django.db.models.lookups import Contains

TRIGRAM = 3


class HasTerm(Contains):
    """Finds exactly what `contains` finds."""

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        if len(self.rhs) >= TRIGRAM or self.rhs.isascii():
            return self.as_sql(compiler, connection)
        # A name of two Chinese characters has no trigram, but few pets have both characters.
        # Given a LIKE as well, the planner would count that twice, and expect far too few pets.
        column, _ = compiler.compile(self.lhs)
        has_characters = f"string_to_array({column}, NULL) @> string_to_array(%s, NULL)"
        return f"({has_characters} AND strpos({column}, %s) > 0)", (self.rhs, self.rhs)
