"""The acting: a pose for every frame of every row, shared by the whole cast."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

from pets.bundled.art.faces import Eyes, Mouth
from pets.bundled.art.shapes import Point


@dataclass(frozen=True)
class Pose:
    """Pairs are (left, right) as seen in the picture."""

    lift: float = 0
    height: float = 1  # Under 1 is a squash, over 1 a stretch.
    lean: float = 0
    yaw: float = 0  # 0 faces the viewer, 90 would face right.
    tilt: float = 0  # Of the head.
    nod: float = 0  # How far the head sinks into the shoulders.
    gaze: Point = (0, 0)
    arms: tuple[float, float] = (30, 30)  # 0 hangs, 90 points out, negative folds across the chest.
    feet: tuple[Point, Point] = ((0, 0), (0, 0))
    sway: float = 0  # Loose parts trail to the left (-1) or right (1)...
    droop: float = 0  # ...and perk up (-1) or wilt (1).
    guard: bool = False  # Arms, wings or claws are drawn in front of the body.
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE

    @property
    def travelling(self) -> bool:
        return self.yaw > 20

    def arm(self, side: int) -> float:
        return self.arms[side > 0]

    def foot(self, side: int) -> Point:
        return self.feet[side > 0]


def _stride(step: int) -> Pose:
    swing, rise = cos(tau * step / 8), sin(tau * step / 8)
    beat = step % 4
    return Pose(
        lift=(2, 0, 1, 3)[beat],
        height=(1, 0.93, 1, 1.03)[beat],
        lean=7,
        yaw=36,
        arms=(15 + 60 * swing, 55 + 35 * swing),
        feet=((6 * swing, max(0, -2 * rise)), (-6 * swing, max(0, 2 * rise))),
        sway=-0.7 + 0.35 * rise,
        droop=(-0.15, 0.1, 0.3, 0.1)[beat],
        mouth=Mouth.GRIN if step >= 4 else Mouth.SMILE,
    )


def _jog(step: int) -> Pose:
    side, beat = (1 if step < 3 else -1), step % 3
    knee = (2, 3, 1)[beat]
    return Pose(
        lift=(1, 2, 0)[beat],
        height=(1, 1.03, 0.93)[beat],
        lean=side * (2, 4, 0)[beat],
        arms=(55 + side * 14 * knee, 55 - side * 14 * knee),
        feet=((0, 0), (0, knee)) if side > 0 else ((0, knee), (0, 0)),
        sway=side * (-0.7, -0.2, 0.6)[beat],
        droop=(0.3, 0, -0.2)[beat],
        eyes=Eyes.FIERCE,
        mouth=Mouth.GASP if beat == 2 else Mouth.SMILE,
    )


_TUCKED = ((-2, 1), (2, 1))
_SPLAYED = ((-2, 0), (2, 0))
_SAD = Pose(eyes=Eyes.TEARY, mouth=Mouth.FROWN, arms=(10, 10))
_OUT = Pose(eyes=Eyes.OUT, mouth=Mouth.TONGUE, arms=(65, 65), feet=((-4, 0), (4, 0)), droop=1, nod=3, tilt=8)
_PONDER = Pose(guard=True, arms=(-65, -105), eyes=Eyes.NARROW, mouth=Mouth.FLAT, height=0.95, nod=1)

# "running-left" is not here: it is "running-right" in a mirror.
POSES: dict[str, tuple[Pose, ...]] = {
    "idle": (
        Pose(),
        Pose(height=1.03, arms=(38, 38), sway=0.3, droop=0.05),
        Pose(height=1.03, arms=(42, 42), sway=0.5, droop=-0.15),
        Pose(arms=(36, 36), sway=0.2, droop=-0.15, eyes=Eyes.SHUT),
        Pose(height=0.96, sway=-0.3, droop=0.1),
        Pose(height=0.96, arms=(25, 25), sway=-0.4, droop=0.15),
    ),
    "running-right": tuple(_stride(step) for step in range(8)),
    "waving": (
        Pose(height=0.95, lean=-3, arms=(30, 50), sway=0.3),
        Pose(height=1.04, tilt=-6, arms=(25, 130), sway=0.6, droop=-0.3, mouth=Mouth.GRIN),
        Pose(lean=4, tilt=-4, arms=(45, 110), sway=-0.7, droop=-0.2, eyes=Eyes.HAPPY, mouth=Mouth.GRIN),
        Pose(height=0.97, arms=(30, 70), sway=0.2, eyes=Eyes.HAPPY),
    ),
    "jumping": (
        Pose(height=0.82, nod=1, arms=(15, 15), droop=0.3, eyes=Eyes.WINCE, mouth=Mouth.FLAT),
        Pose(lift=2, height=1.07, arms=(70, 70), droop=0.5, gaze=(0, 1), mouth=Mouth.GASP),
        Pose(lift=9, height=0.92, arms=(125, 125), feet=_TUCKED, eyes=Eyes.HAPPY, mouth=Mouth.GRIN),
        Pose(lift=3, height=1.03, arms=(135, 135), droop=-0.5, gaze=(0, -1), mouth=Mouth.GASP),
        Pose(height=0.87, arms=(65, 65), feet=_SPLAYED, droop=0.4, eyes=Eyes.HAPPY),
    ),
    "failed": (
        Pose(lift=1, height=1.05, lean=-4, arms=(110, 110), droop=-0.6, eyes=Eyes.WINCE, mouth=Mouth.GASP),
        replace(_SAD, sway=0.5),
        replace(_SAD, height=0.94, lean=-3, nod=1, droop=0.35, sway=-0.4),
        replace(_SAD, height=0.88, lean=3, nod=2, droop=0.6, sway=0.4),
        replace(_SAD, height=0.8, tilt=4, nod=2, droop=0.8, feet=_SPLAYED, eyes=Eyes.SHUT),
        replace(_OUT, height=0.68),
        replace(_OUT, height=0.77, droop=0.85),
        replace(_OUT, height=0.72),
    ),
    "waiting": (
        Pose(yaw=-8, gaze=(-1, 0), sway=0.5, mouth=Mouth.FLAT),
        Pose(yaw=-14, gaze=(-1, 0), tilt=-5, feet=((0, 0), (1, 2)), sway=0.2, droop=-0.3, mouth=Mouth.FLAT),
        Pose(height=0.95, droop=0.2, eyes=Eyes.SHUT),
        Pose(yaw=8, gaze=(1, 0), feet=((0, 0), (1, 2)), sway=-0.5, mouth=Mouth.FLAT),
        Pose(yaw=14, gaze=(1, 0), tilt=5, sway=-0.2, droop=-0.3, mouth=Mouth.FLAT),
        Pose(height=1.03, gaze=(0, 1), arms=(45, 45), sway=0.3),
    ),
    "running": tuple(_jog(step) for step in range(6)),
    "review": (
        replace(_PONDER, height=0.98, nod=0, arms=(-40, -85)),
        replace(_PONDER, lean=2, yaw=4, gaze=(0, -1), sway=-0.4),
        replace(_PONDER, lean=5, yaw=6, height=0.92, gaze=(1, -1), sway=-0.2, droop=0.2),
        replace(_PONDER, lean=5, yaw=6, height=0.92, arms=(-65, -90), sway=0.4, eyes=Eyes.SHUT),
        replace(_PONDER, lean=2, yaw=4, gaze=(-1, -1), sway=0.5, droop=0.1),
        replace(_PONDER, height=0.98, droop=-0.4, eyes=Eyes.FIERCE, mouth=Mouth.SMILE),
    ),
}
