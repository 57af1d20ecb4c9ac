"""A round bat that is all ears and wings."""

from pets.bundled.art.faces import Face
from pets.bundled.art.joint import SIDES, Joint
from pets.bundled.art.palette import Paint, Tone
from pets.bundled.art.rig import Character, Rig
from pets.bundled.art.shapes import blob, oval, polygon, symmetric, tube

FUR = Paint("#ab9cff", "#7a6ae0")
RUFF = Paint("#f0e8ff", "#c3b5f8")
WING = Paint("#ff86cf", "#d458b8")
FACE = Face(iris="#6a4ab8", spread=6, smile="...... #....# .####. .o..o. ......")


def draw(rig: Rig) -> None:
    pose = rig.pose
    if not pose.guard:
        for side in SIDES:
            # He flaps both wings together to travel, where the others swing their arms in turn.
            rise = 3 - 28 * pose.droop if pose.travelling else (pose.arm(side) - 30) / 8 - 9 * pose.droop
            _wing(rig.body.around(5, 11, -2, side=side).scale(1 - 0.06 * abs(pose.droop), 1), rise)
    rig.legs(WING, 3, foot=2.4)
    chest = rig.body.part(oval(0, 9, 6.5, 6), FUR)
    rig.body.around(0, 10, 3).mark(polygon(*symmetric((6, 4), (5, -3), (2, -2), (0, -5))), RUFF, chest)

    head = rig.head(22)
    for side in SIDES:
        ear = head.around(6, 5, side=side, angle=20 + rig.flop(side, droop=40, sway=10))
        skin = ear.part(blob((-4, -3), (-5.5, 7), (0, 15), (0, 15), (6, 7), (4, -3)), FUR, depth=1)
        ear.mark(blob((-2, 0), (-3, 6), (0, 12), (3.4, 6), (2, 0)), WING, skin)
    head.part(oval(0, -0.5, 12, 9, square=2.2) + polygon((-3, 7), (2 * pose.sway, 13), (3, 7)), FUR)
    rig.face(FACE, head, 0, 4)
    if pose.guard:
        for side in SIDES:
            _wing(rig.body.around(13, 7, side=side).scale(-0.85, 0.85), -pose.arm(side) / 12 - 9, folded=True)


def _wing(shoulder: Joint, rise: float, *, folded: bool = False) -> None:
    wrist = 11, 9 + 0.8 * rise
    outer, inner = (16.5, -3 + rise), (9, -6 + 0.55 * rise)
    leading_edge = (0, 3), wrist, wrist, (16.5, 5 + rise), outer, outer
    scallops = (12, 1 + 0.8 * rise), inner, inner, (5, -1 + 0.3 * rise), (0, -6), (0, -6)
    membrane = shoulder.part(blob(*leading_edge, *scallops), WING, depth=1)
    shoulder.mark(tube((*wrist, 0.6), (*inner, 0.6)), WING, membrane, Tone.SHADE)
    bone = tube((0, 3, 1.2), (*wrist, 1.3)) + tube((*wrist, 1.3), (16, 5 + rise, 1), (16, rise, 0.8))
    shoulder.part(bone, FUR, depth=0, seam=folded)


CHARACTER = Character(
    id="batch",
    name="Batch",
    description="Runs every night at three. Nobody remembers who scheduled him.",
    kind="animal",
    tags=("bat", "night", "pixel-art"),
    draw=draw,
)
