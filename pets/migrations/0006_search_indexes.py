"""Indexes that only PostgreSQL has. They are not in the model's Meta, which SQLite would try to follow too."""

from functools import partial
from typing import Any

from django.db import migrations

CREATE = """
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE INDEX pets_by_trigram ON pets_pet USING gin (search_text gin_trgm_ops);
CREATE INDEX pets_by_character ON pets_pet USING gin (string_to_array(search_text, NULL));
ANALYZE pets_pet;
"""
DROP = "DROP INDEX pets_by_trigram, pets_by_character"


def on_postgresql(sql: str, apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(sql)


class Migration(migrations.Migration):
    dependencies = [("pets", "0005_stored_lineups")]

    operations = [migrations.RunPython(partial(on_postgresql, CREATE), partial(on_postgresql, DROP))]
