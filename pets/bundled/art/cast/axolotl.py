"""An axolotl with six feathery gills."""

from pets.bundled.art.faces import STARRY_EYE, WIDE_SMILE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import CREAM, PINK, WHITE, Paint
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, tube

SKIN = Paint("#ffc4d6", "#f291b8")
GILL = Paint("#ff5c9e", "#d63a8a")
FACE = Face(iris="#7d3f9e", spread=7, blush="#ff85ad", smile=WIDE_SMILE, open_eye=STARRY_EYE)


def draw(rig: Rig) -> None:
    pose = rig.pose
    tail = rig.body.move(-4, 6, 16 * pose.sway - 12 * pose.droop + pose.yaw / 3)
    fin = tail.part(blob((2, -3), (-8, -5), (-16, -2), (-16, 7), (-16, 7), (-8, 3), (2, 3)), GILL, depth=1)
    tail.mark(tube((0, 0, 2.6), (-8, -2, 2), (-13, 2, 0.7)), SKIN, fin)
    rig.legs(SKIN, 4)
    torso = rig.body.part(oval(0, 9, 8, 6.5), SKIN)
    rig.body.around(0, 8, 4).mark(oval(0, 0, 4, 3.8), CREAM, torso)

    head = rig.head(22)
    for side in SIDES:
        for x, y, angle, full in ((10, -2, 98, 9), (10, 3, 56, 11), (8, 7, 24, 11.5)):
            gill = head.around(x, y, -2, side=side, angle=angle + rig.flop(side, droop=36, sway=14))
            length = full * (1 - 0.15 * pose.droop)
            frond = gill.part(tube((0, 0, 1.6), (0, length * 0.6, 4), (-1, length - 1.5, 1.6)), GILL, depth=1)
            gill.mark(box(-0.6, 0, 0.6, length - 3), PINK, frond)
    skull = head.part(oval(0, 0, 13, 9.5, square=2.4), SKIN)
    head.mark(oval(-6, 6, 2.2, 1.1), WHITE, skull)
    rig.face(FACE, head, -1, 5)
    rig.arms(SKIN, 7, 10, paw=PINK)


CHARACTER = Character(
    id="lotl-tabs",
    name="Lotl Tabs",
    description="Has a lotl tabs open. Close one and it grows right back.",
    kind="animal",
    tags=("axolotl", "aquatic", "pixel-art"),
    draw=draw,
)
