"""Searches for a fixed pattern of keys that wins whatever the foe does. It needs Node.

It breeds patterns against a hard bot, against seven, and against the other scripts, for a third of the time
each. Put the best into found.js, so that `benchmarks.balance` keeps playing them.
"""
