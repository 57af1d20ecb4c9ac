"""Brains: scripts that play a pet, and their ladder."""
