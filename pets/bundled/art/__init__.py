"""The code that generates the bundled pets. Run `python -m pets.bundled.art` after changing it.

A pet is a function (in `cast/`) that hangs `shapes` on a `rig`. The rig is bent into each of the
`poses`, the `canvas` shades and outlines the result, and `sheets` lays the frames out.

Lengths are art pixels, x to the right and y up from the ground between the feet. Angles are degrees,
clockwise, which is outwards for a part that comes in mirrored pairs.
"""
