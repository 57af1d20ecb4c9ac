"""Where people gather between rounds: codes, seats, who is present, and what the owner may do."""
