"""What tests and benchmarks share: a real site, scripted players, and stand-ins for outside services."""
