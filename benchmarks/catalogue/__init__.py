"""How fast the catalogue is served, and how smoothly a full page of pets animates."""
