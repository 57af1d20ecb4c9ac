"""Points and the leaderboard."""
