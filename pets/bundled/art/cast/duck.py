"""A rubber duck in a bowler hat."""

from pets.bundled.art.faces import GAPING, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import RED, Paint, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, tube

RUBBER = Paint("#ffe04a", "#f5a930")
BILL = Paint("#ff8a3c", "#e05a30")
TWEED = Paint("#5f9cf0", "#4068c8")
FACE = Face(iris="#84502c", blush="#ffa070")


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    rig.legs(BILL, 5, foot=3.8)
    wag = 2 * pose.sway - 4 * pose.droop
    tail = blob((-4, 2), (-16, 4), (-20, 17 + wag), (-18, 21 + wag), (-12, 14), (-4, 15))
    belly = body.part(oval(1, 10, 13, 7.5) + tail, RUBBER, depth=3)
    body.around(2, 8, 6).mark(oval(0, 0, 6, 4), Paint("#fff3a8", "#ffd06a"), belly)

    head = rig.head(24, 2)
    head.part(oval(0, -0.5, 12.6, 10), RUBBER)
    front = rig.front(head, 0, 4)
    FACE.draw_eyes(front, pose.eyes)
    bill = front.around(0, -4, 7)
    if pose.mouth in GAPING:
        jaw = bill.part(oval(0, -2, 3.6, 2.8), BILL, depth=1, seam=False)
        bill.mark(oval(0, -1.5, 2.6, 2), flat("#8c2848"), jaw)
    bill.part(oval(0, 0, 5, 1.9) + oval(0, 1, 2.4, 1.8), BILL, depth=1, seam=False)

    hat = head.move(1.5 * pose.sway, 8 + max(0, pose.droop), 16 * max(0, pose.droop) ** 3)
    crown = hat.part(blob((-7, -1), (-7, -1), (-6, 8), (6, 8), (7, -1), (7, -1)), TWEED)
    hat.mark(box(-8, 0, 8, 3), RED, crown)
    hat.part(oval(0, 0, 11, 1.4, square=3), TWEED, depth=1, seam=False)
    for side in SIDES:
        wing = rig.shoulder(side, 8 if side < 0 else 12, 12)
        reach = 5 + max(0, pose.arm(side) - 60) / 20
        feathers = tube((0, 0.5, 2.6), (0.5, 3, 3.6), (-1, reach + 1, 1.8))
        if side > 0 and not pose.guard:
            wing.canvas.tuck(wing.area(feathers), RUBBER)
        else:
            wing.part(feathers, RUBBER, depth=1)
            wing.part(oval(0, -0.5, 2.8), RUBBER, depth=0, seam=False)


CHARACTER = Character(
    id="quacktrace",
    name="Quacktrace",
    description="Says nothing while you explain the bug. Takes all the credit.",
    kind="object",
    tags=("duck", "debugging", "pixel-art"),
    draw=draw,
)
