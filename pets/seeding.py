def seed_catalogue() -> None:
    """Start the first mirror run, and load the bundled pets if the feed cannot supply a new site."""
