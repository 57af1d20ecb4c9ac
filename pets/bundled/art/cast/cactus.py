"""A flowering cactus that runs about in its pot."""

from pets.bundled.art.faces import TALL_EYE, Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import CREAM, GOLD, PINK, Paint, Tone, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import box, oval, polygon, symmetric, tube

GREEN = Paint("#6fdc6a", "#35a562")
CLAY = Paint("#f08a5a", "#c45a48")
PETAL = Paint("#ff5ca8", "#e0408f")
SPINE = flat("#e4ffc0")
FACE = Face(iris="#256e52", spread=5, blush="#ffb09c", open_eye=TALL_EYE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    rig.legs(GREEN, 4, foot=3.4)
    head = rig.head(22)
    if not pose.guard:
        _arms(rig)
    skin = head.part(oval(0, 0, 11, 12.5, square=2.3), GREEN, depth=3)
    for side in SIDES:
        head.around(0, 0, 3, side=side).mark(
            tube((2, 11, 0.6), (4, 9, 0.6), (4, 6, 0.6)), GREEN, skin, Tone.SHADE
        )
        for x, y in ((9, 6), (7, 9)):
            head.scale(side, 1).move(x, y).part(box(0, 0, 3, 1), SPINE, depth=0, seam=False)
    rig.face(FACE, head, pose.nod / 1.5, 4)
    body.part(polygon(*symmetric((9.5, 10), (7.5, 3.4))), CLAY)
    body.around(0, 6, 2).stamp(".c...c...c. c.c.c.c.c.c", {"c": CREAM})
    body.part(oval(0, 11, 11, 2.1, square=8), CLAY, depth=1)
    if pose.guard:
        rig.mitts(GREEN, 10, 18)

    flower = head.move(4 * max(0, pose.droop), 11, 20 * pose.sway + 30 * max(0, pose.droop))
    for angle, paint in ((-75, PETAL), (75, PETAL), (-36, PINK), (36, PINK), (0, PETAL)):
        flower.move(0, 0, angle).part(oval(0, 3.8, 2.1, 3.8), paint, depth=1, seam=False)
    flower.part(oval(0, 1, 2.8, 1.9), GOLD, depth=1, seam=False)


def _arms(rig: Rig) -> None:
    for side in SIDES:
        rise = rig.pose.arm(side) / 14 - 16 * max(0, rig.pose.droop) ** 2
        arm = rig.body.around(8, 16 + 2 * (side > 0), side=side)
        shape = tube(
            (0, 0, 2.4), (9, -2, 2.6), (7, 2 + rise / 2, 2.6), (8 + max(0, rise - 4) / 3, 4 + rise, 2.7)
        )
        arm.part(shape, GREEN)
        arm.move(5, 0).stamp("s", {"s": SPINE})


CHARACTER = Character(
    id="spike",
    name="Spike",
    description="Was meant to be a two-day experiment. Has since put down roots.",
    kind="plant",
    tags=("cactus", "flower", "pixel-art"),
    draw=draw,
)
