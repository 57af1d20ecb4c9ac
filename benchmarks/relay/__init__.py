"""What a room costs the relay, and how late its frames are. docs/benchmarks.md has the method."""
