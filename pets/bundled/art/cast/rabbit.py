"""A courier rabbit with one bent ear and a scarf."""

from pets.bundled.art.faces import TALL_EYE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import PINK, RED, Paint, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import oval, polygon, tube

FUR = Paint("#fff6ee", "#dcc4dc")
FACE = Face(iris="#a03a68", spread=6, open_eye=TALL_EYE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    flutter = 4 * pose.sway - 5 * pose.droop + pose.yaw / 6
    body.part(tube((-4, 11, 1.6), (-11, 14, 2), (-12, 6 + flutter, 2.2), (-18, 9 + flutter, 2)), RED, depth=1)
    rig.legs(FUR, 4, foot=3.6)
    body.part(oval(0, 8, 7.5, 5.5), FUR)
    scarf = oval(0, 11.5, 8.5, 2.6, square=3) + polygon((-5, 10), (0, 5), (5, 10))
    body.part(scarf, RED, depth=1, seam=False)

    head = rig.head(20)
    for side in SIDES:
        ear = head.around(5, 6, side=side, angle=8 + rig.flop(side, droop=42, sway=16))
        bend = 7 + pose.droop if side > 0 else 0
        tip = (bend, 14 - bend / 2)
        skin = ear.part(tube((0, 0, 2.2), (0, 8, 4.4), (0, 12 + bend / 2, 3.4), (*tip, 2.2)), FUR, depth=1)
        ear.mark(tube((0, 2, 0.7), (0, 8, 2), (bend / 5, 12, 1)), PINK, skin)
    head.part(oval(0, 0, 11, 8.5) + oval(0, -2.5, 12.5, 5.5), FUR)
    front = rig.front(head, 0, 4)
    FACE.draw_eyes(front, pose.eyes)
    front.move(0, -2).stamp("pp", {"p": flat(PINK.shade)})
    FACE.draw_mouth(front.move(0, -4), pose.mouth)
    rig.arms(FUR, 8, 9, 2.5)


CHARACTER = Character(
    id="ping",
    name="Ping",
    description="There and back in three hops. Hardly ever drops a carrot.",
    kind="animal",
    tags=("rabbit", "speedy", "pixel-art"),
    draw=draw,
)
