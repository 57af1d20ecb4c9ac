"""An octopus in a bobble hat of its own knitting."""

from pets.bundled.art.faces import Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import GOLD, RED, Paint, Tone
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, symmetric, tube

SKIN = Paint("#5cb8ff", "#3d7fe6")
UNDERSIDE = Paint("#3d7fe6", "#3560c4")
FACE = Face(iris="#3550a8", blush="#ffa6cf")


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    for side in SIDES:
        dx, dy = pose.foot(-side)
        back = tube((5, 12, 3), (9, 0, 2.6), (14 + side * dx / 2, 2 + dy, 1.5))
        body.scale(side, 1).part(back, UNDERSIDE, depth=1)
    mantle = rig.head(21)
    skin = mantle.area(oval(0, 0, 14, 11.5, square=2.3))
    for side in SIDES:
        dx, dy = pose.foot(side)
        dx /= 2
        leg = tube((4, 13, 3.6), (2, 2 + dy, 3), (5 + side * dx, dy, 2), (9 + side * dx, 2 + dy, 1.4))
        skin |= body.scale(side, 1).area(leg)
        if not pose.guard:
            rise, curl = pose.arm(side) / 7 - 5 * max(0, pose.droop), 2 * side * pose.sway
            arm = tube(
                (8, 13, 3.2), (15, 3 + rise / 3, 2.6), (21, 4 + rise, 2.4), (18 + curl / 2, 10 + rise, 1.7)
            )
            skin |= body.scale(side, 1).area(arm)
    skin = body.canvas.lay(skin, SKIN)
    mantle.mark(oval(-10, 3, 1.4, 2), SKIN, skin, Tone.SHINE)
    rig.face(FACE, mantle, -1, 7)
    for side in SIDES:
        if pose.guard:
            folded = tube((12, 12, 2.4), (13, 2, 2.4), (3, 4, 2), (4, 3 - pose.arm(side) / 15, 1.6))
            body.scale(side, 1).part(folded, UNDERSIDE, depth=1)

    cap = mantle.move(0, 7, 10 * max(0, pose.droop) ** 3)
    wool = cap.part(blob(*symmetric((6, 9), (11, 3), (11, 0))), GOLD)
    cap.mark(box(-12, 3, 12, 5), RED, wool)
    cuff = cap.part(oval(0, 0, 12.5, 2, square=5), GOLD, depth=1, seam=False)
    for x in range(-10, 11, 3):
        cap.around(x, 0, 2).mark(box(0, -2, 1, 1), GOLD, cuff, Tone.SHADE)
    cap.move(4 * pose.sway + 5 * max(0, pose.droop), 10 - 2 * max(0, pose.droop)).part(oval(0, 0, 3.2), RED)


CHARACTER = Character(
    id="multithread",
    name="Multithread",
    description="Does eight things at once, and finishes them in no particular order.",
    kind="animal",
    tags=("octopus", "aquatic", "pixel-art"),
    draw=draw,
)
