"""The mirror of the public pet feed. docs/mirror.md gives its rules."""
