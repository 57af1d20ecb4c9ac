"""A crab with one claw bigger than the other, and a starfish along for the ride."""

from pets.bundled.art.faces import WIDE_SMILE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import CREAM, GOLD, Paint, Tone
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, oval, tube

SHELL = Paint("#ff7462", "#dc4456")
FACE = Face(iris="#8c3440", blush="#ffc0b0", smile=WIDE_SMILE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    for side in SIDES:
        for x, step in ((17, side), (12, -side), (6, side)):
            dx, dy = pose.foot(step)
            leg = tube((x - 7, 9, 1.9), (x, 8, 2.1), (x + side * dx / 3, 1 + dy, 1.4))
            rig.ground.scale(side, 1).part(leg, SHELL, depth=1)
    star = body.move(-3 - 3 * max(0, pose.droop), 27 - 2 * pose.droop, 14 * pose.sway)
    rays = (star.move(0, 0, 72 * index).area(tube((0, 0, 2.2), (0, 5.4, 0.9))) for index in range(5))
    if not pose.guard:
        _claws(rig)
    shell = body.part(oval(0, 14, 14, 10.5, square=2.4), SHELL, depth=3)
    body.canvas.lay(frozenset().union(*rays), GOLD, depth=1)
    body.around(0, 5, 6).mark(oval(0, 0, 10, 4), CREAM, shell)
    rig.face(FACE, body, 16, 6)
    if pose.guard:
        _claws(rig)


def _claws(rig: Rig) -> None:
    pose = rig.pose
    for side in SIDES:
        arm, shoulder = pose.arm(side), rig.body.scale(side, 1)
        wilt = max(0, pose.droop)
        x, y = 15 - wilt - 2 * (pose.travelling and side > 0), 21 + arm / 16 - 19 * wilt**2
        angle = 6 * side * pose.sway
        if pose.guard:
            x, y, angle = 13, 4, arm * 0.25 - 40
        else:
            shoulder.part(tube((11, 12, 1.9), (x + 3, 14, 1.9), (x, y, 1.9)), SHELL, depth=1)
        size = (1.15 if side > 0 else 0.85) * (0.85 if pose.guard else 1)
        gape = 1.8 + max(0, arm - 30) / 70
        thumb = (-3, -2), (-6.5, 3), (-gape - 2, 10), (-gape, 9)
        finger = (gape - 1, 12), (gape + 2, 12), (7, 5), (4, -2)
        claw = shoulder.move(x, y, angle).scale(size, size)
        pincers = claw.part(blob(*thumb, (0, 3.5), (0, 3.5), (gape, 7), *finger), SHELL)
        claw.mark(oval(3, 3, 1.1, 2), SHELL, pincers, Tone.SHINE)


CHARACTER = Character(
    id="side-effect",
    name="Side Effect",
    description="Only came to read one value. Left sideways with three of your globals.",
    kind="animal",
    tags=("crab", "aquatic", "pixel-art"),
    draw=draw,
)
