"""How well ratings find skill, how far spare accounts can lift one, and how fast the boards answer."""
