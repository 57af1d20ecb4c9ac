"""A whole tournament on real sockets, with no-shows, dropped lines and a crash. docs/benchmarks.md has the method."""
