"""Ratings, the boards of weeks and seasons, and the records of players and pets."""
