"""Playing alone: the gauntlet and the daily challenge."""
