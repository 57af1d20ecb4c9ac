"""One challenge a day, its board, and streaks."""
