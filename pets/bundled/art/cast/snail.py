"""A snail with a swirled shell."""

from math import cos, sin

from pets.bundled.art.faces import TALL_EYE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import Paint
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import oval, tube

SKIN = Paint("#e2f57a", "#a2cc55")
SHELL = Paint("#ff8fb0", "#dc5a96")
FACE = Face(iris="#4a7038", spread=5, blush="#ffab8c", open_eye=TALL_EYE)
SWIRL = tuple(oval(t * 0.78 * cos(t), t * 0.78 * sin(t), 1)[0] for t in (step / 10 for step in range(8, 128)))


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    # With no legs to stride on, she inches: the foot shortens and lengthens.
    reach, ripple = pose.foot(-1)
    shell = body.move(-7 + max(0, pose.droop) * 3, 16 + ripple / 2 - pose.nod / 2, 14 * pose.sway)
    whorl = shell.part(oval(0, 0, 12, 12.5), SHELL, depth=3)
    shell.move(-1, 1).mark(SWIRL, Paint("#fff3da", "#ffc4c4"), whorl)

    head = rig.head(20, 9)
    for side in SIDES:
        feeler = head.around(4, 7, side=side, angle=12 + rig.flop(side, droop=30, sway=18))
        feeler.part(tube((0, -2, 1.2), (0, 7, 1.2)), SKIN, depth=0)
        feeler.move(0, 8).part(oval(0, 0, 2.9), SHELL, depth=1, seam=False)
    foot = tube((-19 + max(0, reach, 3 * pose.droop), 2 + ripple, 1.3), (-6, 2, 3.5), (10, 3, 4))
    skin = body.area(foot + tube((8, 5, 6.5), (9, 8, 5.5), (8, 16, 5.5))) | head.area(
        oval(0, 0, 10.6, 8.5, square=2.3)
    )
    body.canvas.lay(skin, SKIN)
    rig.face(FACE, head, 0, 4)
    rig.body = body.move(8, 0)
    rig.arms(SKIN, 6, 9, 2.5)


CHARACTER = Character(
    id="eventually-consistent",
    name="Eventually Consistent",
    description="Will get there. Every copy of her agrees on that, or soon will.",
    kind="animal",
    tags=("snail", "garden", "pixel-art"),
    draw=draw,
)
