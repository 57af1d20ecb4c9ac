"""Typed chat, for any page that has a socket. It knows nothing of rooms, and leaves delivery to its caller."""
