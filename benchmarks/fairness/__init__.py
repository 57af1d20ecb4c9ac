"""Whether hosting gives an advantage. See docs/benchmarks.md."""
