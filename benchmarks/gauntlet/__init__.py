"""Plays every stage of the gauntlet, and the coming daily challenges, with scripted people."""
