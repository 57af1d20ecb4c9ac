"""Tournaments, which run themselves in reserved rooms. docs/competing.md describes them."""
