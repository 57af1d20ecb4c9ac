"""A toaster whose slice pops up when it is excited."""

from pets.bundled.art.faces import TALL_EYE, WIDE_SMILE, Face
from pets.bundled.art.palette import GOLD, RED, WHITE, Paint, Tone
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import box, oval, tube

ENAMEL = Paint("#7fe8d0", "#3fb0b0")
CHROME = Paint("#e6ecff", "#a3aed6")
CRUST = Paint("#e0903f", "#b8622f")
CRUMB = Paint("#ffe2a0", "#f5c47c")
FACE = Face(iris="#26708a", open_eye=TALL_EYE, smile=WIDE_SMILE)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    wag = 2 * pose.sway
    body.part(tube((-12, 8, 1), (-22, 3, 1), (-19 + wag / 2, 20, 1)), CHROME, depth=0)
    plug = body.move(-19 + wag / 2, 20, 8 + 12 * pose.sway)
    plug.part(box(-2, 3, -1, 6) + box(1, 3, 2, 6), CHROME, depth=0)
    plug.part(oval(0, 1.5, 2.6, 2.2, square=3), RED, depth=1)
    rig.legs(RED, 7, foot=3.6)

    toast = body.move(0, 28 - 4 * pose.droop, 8 * pose.sway)
    bread = toast.part(box(-8, -9, 8, 6) + oval(-4, 7, 5.6, 4) + oval(4, 7, 5.6, 4), CRUST)
    toast.mark(box(-6, -9, 6, 6) + oval(-3.6, 6.6, 4, 2.4) + oval(3.6, 6.6, 4, 2.4), CRUMB, bread)
    toast.mark(box(-2, 2, 3, 6), GOLD, bread, Tone.SHADE)
    toast.mark(box(-2, 3, 2, 6), GOLD, bread, Tone.BASE)

    case = body.part(oval(0, 16, 13, 10.5, square=4), ENAMEL, depth=3)
    body.mark(box(-16, 0, -13 + pose.yaw / 6, 28), ENAMEL, case, Tone.SHADE)
    body.mark(box(-9, 25, 9, 28), CHROME, case)
    body.around(-9, 22, 6).stamp(".ooo oo.. o...", {"o": WHITE})
    body.part(oval(0, 6.5, 13.5, 1.6, square=6), CHROME, depth=1)
    rig.face(FACE, body, 17, 6)
    rig.mitts(CHROME, 12, 16)


CHARACTER = Character(
    id="toast-notification",
    name="Toast Notification",
    description="Pops up with something important, then leaves before you can read it.",
    kind="object",
    tags=("toaster", "breakfast", "pixel-art"),
    draw=draw,
)
