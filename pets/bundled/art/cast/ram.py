"""A cloud of a lamb with curled golden horns."""

from math import cos, sin, tau

from pets.bundled.art.faces import BEAD_EYE, GAPING, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import GOLD, PINK, Paint, Tone, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import oval, tube

WOOL = Paint("#ffffff", "#c3c8f5")
SKIN = Paint("#ffe0c4", "#f2b49c")
HOOF = Paint("#9a82c4", "#6f5aa0")
FACE = Face(iris="#6a4ea8", spread=5, blush="#ff8f9c", open_eye=BEAD_EYE)


def draw(rig: Rig) -> None:
    pose = rig.pose
    rig.legs(HOOF, 6, hip=7)
    fleece = rig.body.around(0, 21, -2)
    puffs = oval(0, 0, 14, 13)
    for index in range(11):
        angle = tau * (index / 11 + 0.25 - pose.sway / 40)
        puffs += oval(14.5 * cos(angle), 13 * sin(angle), 4.4)
    fleece.part(puffs, WOOL, depth=3)

    head = rig.head(22).around(0, 0, 6)
    head.part(oval(0, -0.5, 10.8, 8.4, square=2.4), SKIN)
    for side in SIDES:
        horn = head.around(10, 5, -1, side=side, angle=rig.flop(side, droop=20, sway=6))
        curl = horn.part(tube((-2, 1, 2.6), (5, 7, 3), (11, -3, 2.4), (5, -5, 1.8)) + oval(4, -2, 2.5), GOLD)
        horn.mark(tube((2, -1, 0.5), (5, 3, 0.5), (7, -2, 0.5), (4, -2, 0.5)), GOLD, curl, Tone.SEAM)
    fringe = head.move(pose.sway, 8 - pose.droop)
    fringe.part(
        oval(-5, 1, 3.2) + oval(0, 0, 3.2) + oval(5, 1, 3.2) + oval(0, 3, 5, 3), WOOL, depth=1, seam=False
    )
    front = rig.front(head, -1, 3)
    FACE.draw_eyes(front, pose.eyes)
    front.move(0, -2).stamp("nn", {"n": flat(PINK.shade)})
    FACE.draw_mouth(front.move(0, -4 - (pose.mouth in GAPING)), pose.mouth)
    rig.mitts(HOOF, 12, 14)


CHARACTER = Character(
    id="ram",
    name="RAM",
    description="Remembers absolutely everything, right up until nap time.",
    kind="animal",
    tags=("sheep", "fluffy", "pixel-art"),
    draw=draw,
)
