"""A squat frog king in a cape."""

from pets.bundled.art.faces import Face
from pets.bundled.art.joint import SIDES
from pets.bundled.art.palette import CREAM, GOLD, RED, Paint, flat
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import oval, polygon, symmetric

SKIN = Paint("#4fe0a0", "#25a888")
FACE = Face(
    iris="#9a6a30",
    open_eye=".####. #oo### #oo### ###### ##++## .####. ......",
    smile="#........# .##....##. ...####...",
)


def draw(rig: Rig) -> None:
    pose, body = rig.pose, rig.body
    flare = 3 * pose.sway
    body.part(
        polygon(
            (-15, 18),
            (10, 16),
            (15 + flare / 2, 3 - 2 * pose.droop),
            (-20 + flare / 2, 3 - 2 * pose.droop - flare),
        ),
        RED,
    )
    rig.legs(SKIN, 8, foot=4.5)
    belly = body.part(oval(0, 9, 10.5, 7), SKIN)
    body.around(0, 8, 6).mark(oval(0, 0, 7, 5), CREAM, belly)

    head = rig.head(20)
    crown = head.around(0, 8 - pose.droop, 3, angle=10 * pose.sway + 15 * max(0, pose.droop))
    crown.part(polygon(*symmetric((0, 13), (2.5, 8), (6.5, 12), (4.5, -3))), GOLD)
    crown.move(0, 5).stamp("rr rr", {"r": RED})
    eyes = {side: head.around(10, 7, 3, side=side) for side in SIDES}
    skin = head.area(oval(0, 0, 17, 7.5, square=2.3)).union(
        *(eye.area(oval(0, 0, 5.6)) for eye in eyes.values())
    )
    skin = head.canvas.lay(skin, SKIN)
    front = rig.front(head, 0, 7)
    front.mark(oval(0, -7, 13, 4), CREAM, skin)
    for side, eye in eyes.items():
        FACE.draw_eye(eye.move(side * pose.gaze[0], 0), pose.eyes, side)
        front.around(10, -1, side=side).stamp("bbbb bbbb", {"b": flat("#ffa8a8")})
    FACE.draw_mouth(front, pose.mouth)
    rig.arms(SKIN, 10, 10, paw=Paint("#b8f5b0", "#6fd098"))


CHARACTER = Character(
    id="sudo",
    name="Sudo",
    description="Never asks twice. This incident will be reported.",
    kind="animal",
    tags=("frog", "royal", "pixel-art"),
    draw=draw,
)
