"""Keeps every open page of a tournament current, and calls each player to their room."""
