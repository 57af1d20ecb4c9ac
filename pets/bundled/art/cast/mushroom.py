"""A spotted mushroom with a smaller one sprouting from its cap."""

from pets.bundled.art.faces import BEAD_EYE, Face
from pets.bundled.art.palette import CREAM, PINK, WHITE, Paint, Tone
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, symmetric

CAP = Paint("#b678ff", "#8250dc")
GILLS = Paint("#e8a9c8", "#c47cb0")
FACE = Face(iris="#6a44b0", spread=5, open_eye=BEAD_EYE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    cap = rig.head(22).move(0, 0, 5 * pose.sway)
    cap.part(oval(0, 0, 16, 4), GILLS)
    rig.legs(CAP, 5, foot=3.6)
    stalk = body.part(blob(*symmetric((8, 24), (10, 18), (12, 7), (8, 3))), CREAM)
    cap.mark(box(-12, -2, 12, 3), CREAM, stalk, Tone.SHADE)

    brim = -3 * pose.droop
    dome = blob((-21, brim - 2), (-19, 9), (-10, 17), (6, 17), (18, 8), (21, brim - 2), (8, 1), (-8, 1))
    sprout = cap.move(14, 11 + brim / 2, 18 * pose.sway)
    sprout.part(box(-1, -4, 2, 6), CREAM, depth=0)
    sprout.part(blob((-5, 4), (-5, 4), (-3, 9), (4, 9), (6, 4), (6, 4)), PINK, depth=1)
    sprout.move(0, 6).stamp("o... ...o", {"o": WHITE})
    skin = cap.part(dome, CAP, depth=3)
    for x, y, radius in ((-12, 7, 3.4), (1, 8, 4), (13, 6, 2.8), (-6, 14, 2.4), (9, 13, 1.8)):
        cap.around(x, y, 5).mark(oval(0, 0, radius, radius * 0.8), Paint("#fff1a8", "#e3b8b0"), skin)
    rig.face(FACE, body, 14 - pose.nod / 2, 5)
    rig.mitts(CREAM, 11, 12)


CHARACTER = Character(
    id="sporadic",
    name="Sporadic",
    description="Pops up in one test run out of fifty, and never while you are watching.",
    kind="plant",
    tags=("mushroom", "forest", "pixel-art"),
    draw=draw,
)
