"""The stages, and how far each account has come through them."""
