"""A dripping candle whose flame shows its mood."""

from pets.bundled.art.faces import STARRY_EYE, Face
from pets.bundled.art.palette import Paint, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, box, oval, symmetric, tube

WAX = Paint("#ffdca8", "#f0a880")
DRIPS = Paint("#fffdf5", "#f5dcc0")
FLAME = Paint("#ff8a30", "#ff5a36")
DISH = Paint("#45d6c8", "#2496ab")
FACE = Face(iris="#a04e34", spread=5, open_eye=STARRY_EYE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    rig.legs(DISH, 5, foot=3.6)
    body.part(tube((-13, 6, 1.2), (-23, 1, 1.2), (-22, 15, 1.2), (-14, 8, 1.2)), DISH, depth=1)
    body.part(oval(0, 17, 11, 10.5, square=5), WAX, depth=3)
    drips = tube((-10, 25, 2), (-11, 20, 2)) + tube((10, 25, 2), (10, 22, 2)) + tube((-1, 25, 2), (-1, 23, 2))
    body.part(oval(0, 26, 11.6, 2.8, square=3) + drips, DRIPS, depth=1, seam=False)
    body.part(blob(*symmetric((15, 8), (15, 8), (14, 5), (8, 4))), DISH)

    size = 1 - 0.55 * max(0, pose.droop) ** 2
    flame = body.move(0, 29).scale(size, size - 0.15 * pose.droop)
    tip = 1 + 6 * pose.sway
    tongue = blob((-4, -0.5), (-8, 4), (-4, 9), (tip, 13.5), (tip, 13.5), (3 + tip / 3, 8), (8, 4), (4, -0.5))
    fire = flame.part(tongue + box(-1, -2, 1, 1), FLAME, depth=1, seam=False)
    flame.mark(blob((-3, 0), (-5, 4), (tip / 2, 9.5), (tip / 2, 9.5), (5, 4), (3, 0)), flat("#ffd645"), fire)
    flame.mark(oval(0, 2.5, 2, 2.4), flat("#fffbe0"), fire)
    body.move(0, 28).stamp("## ##", {"#": flat("#8a4a44")})
    rig.face(FACE, body, 17, 5)
    rig.mitts(WAX, 11, 17)


CHARACTER = Character(
    id="burndown",
    name="Burndown",
    description="Works late, glows warmly, and gets a little shorter every sprint.",
    kind="object",
    tags=("candle", "fire", "pixel-art"),
    draw=draw,
)
