"""Points and the leaderboard. It learns of results through `arena.signals.round_settled`."""
