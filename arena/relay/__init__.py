"""The websocket side of a room. Game frames pass through here without touching the database or a thread."""
