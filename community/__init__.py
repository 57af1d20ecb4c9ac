"""What makes a site its operator's own: its name and look, and who may come in."""
