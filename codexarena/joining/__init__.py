"""Serves a script or a style sheet with everything that it imports, as one compressed file.

Over plain HTTP a browser fetches six files at a time, so a fight's 150 would take a phone four seconds. The files in
`static/` need none of this: they are what runs under DEBUG.
"""
