"""The maths of ratings. It has no Django in it, so the benchmarks run the very same code."""
