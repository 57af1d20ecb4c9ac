"""The pet package format. Nothing in here imports Django."""
