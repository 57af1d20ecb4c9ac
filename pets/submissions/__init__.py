"""Artists sending, replacing and withdrawing their own pets, by form or by API."""
