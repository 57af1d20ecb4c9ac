"""A fox that is mostly tail."""

from pets.bundled.art.faces import GAPING, TALL_EYE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import CREAM, INK, Paint
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, polygon, symmetric

FUR = Paint("#ff9440", "#e2602f")
SOCKS = Paint("#b85c44", "#8e443e")
FACE = Face(iris="#8a4630", spread=5, open_eye=TALL_EYE)


def draw(rig: Rig) -> None:
    pose = rig.pose
    rig.body, rig.ground = rig.body.move(3, 0), rig.ground.move(3, 0)
    tail = rig.body.move(-5, 5).scale(1 - 0.25 * max(0, pose.droop), 1 - 0.3 * pose.droop)
    tip = -11 + 3.5 * pose.sway
    fur = tail.part(
        blob((2, -3), (-13, -4), (-19, 8), (tip - 5, 19), (tip - 2, 27), (tip - 2, 27), (-5, 14), (-4, 4)),
        FUR,
        depth=3,
    )
    tail.mark(
        polygon((-24, 11), (-16, 15), (-14, 11), (-11, 15), (-8, 12), (0, 18), (0, 30), (-24, 30)), CREAM, fur
    )
    rig.legs(SOCKS, 4, foot=2.6)
    torso = rig.body.part(oval(0, 9, 7, 6.5), FUR)
    rig.body.around(0, 9, 4).mark(oval(0, 0, 3.6, 5), CREAM, torso)

    head = rig.head(22)
    for side in SIDES:
        ear = head.around(7, 6, side=side, angle=12 + rig.flop(side, droop=42, sway=9))
        skin = ear.part(blob((-5, -3), (-4, 6), (0, 14), (0, 14), (4.5, 6), (4.5, -3)), FUR, depth=1)
        ear.mark(box(-5, 9.5, 5, 15), SOCKS, skin)
        ear.mark(polygon((-2.2, 1), (0, 8.5), (2.4, 1)), CREAM, skin)
    cheeks = polygon(*symmetric((10, 2), (15, -2.5), (12, -5.5), (6, -8)))
    skull = head.part(oval(0, 0, 11.5, 9) + cheeks, FUR)
    front = rig.front(head, 0, 5)
    front.mark(oval(-9, -6, 9, 4.6) + oval(9, -6, 9, 4.6) + oval(0, -6, 5, 4.6), CREAM, skull)
    FACE.draw_eyes(front, pose.eyes)
    front.move(0, -3).stamp("##", {"#": INK})
    FACE.draw_mouth(front.move(0, -5 - (pose.mouth in GAPING)), pose.mouth)
    rig.arms(FUR, 6, 10, paw=SOCKS)


CHARACTER = Character(
    id="tail-call",
    name="Tail Call",
    description="Chases her own tail forever and never once overflows the stack.",
    kind="animal",
    tags=("fox", "fluffy", "pixel-art"),
    draw=draw,
)
