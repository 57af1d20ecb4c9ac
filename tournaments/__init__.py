"""Tournaments, which run themselves in reserved rooms. docs/tournaments.md describes them."""
