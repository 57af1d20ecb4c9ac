"""A skeleton bent into one pose, with the limbs and face that most pets share."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, radians, sin

from pets.bundled.art.canvas import Canvas
from pets.bundled.art.faces import Face
from pets.bundled.art.joint import SIDES, Joint
from pets.bundled.art.palette import Paint
from pets.bundled.art.poses import Pose
from pets.bundled.art.shapes import oval, tube


class Rig:
    def __init__(self, canvas: Canvas, pose: Pose) -> None:
        self.pose = pose
        self.ground = Joint(canvas, pose.yaw).move(0, pose.lift)
        width = 1 + (1 - pose.height) * 0.2
        self.body = self.ground.scale(width, pose.height).slant(pose.lean)

    def head(self, y: float, x: float = 0) -> Joint:
        """The head travels with a lean but keeps its own shape."""
        return self.body.move(x, y - self.pose.nod).slant(-self.pose.lean).move(0, 0, self.pose.tilt)

    def flop(self, side: int, *, droop: float, sway: float) -> float:
        """The outward angle of one of a pair of loose parts, given how far it can droop and sway."""
        return droop * self.pose.droop + side * sway * self.pose.sway

    def legs(self, paint: Paint, spread: float, *, hip: float = 5, foot: float = 3) -> None:
        for side in SIDES:
            x, y = self.pose.foot(side)
            # Seen from the side, the hips line up and the stride is what parts the feet.
            leg = self.ground.move(side * (1 if self.pose.travelling else spread), 0)
            shape = tube((0, hip, 2), (x, y + 2, 1.9)) + oval(x + self.pose.yaw / 36, y + 1.5, foot, 1.9)
            leg.part(shape, paint, depth=1)

    def shoulder(self, side: int, x: float, y: float) -> Joint:
        """A joint whose y axis runs down the arm."""
        angle = self.pose.arm(side)
        return self.body.around(x + (angle > 100), y - self.pose.guard, side=side, angle=180 - angle)

    def arms(self, paint: Paint, x: float, y: float, length: float = 3, paw: Paint | None = None) -> None:
        """Stubby arms that melt into the body at the shoulder."""
        for side in SIDES:
            # Short arms would be lost against a big head unless they stretched as they rose.
            reach = length + max(0, self.pose.arm(side) - 60) / 18 + self.pose.guard
            arm = self.shoulder(side, x, y)
            upper, fore = tube((0, 0, 1.8), (0, reach, 2.1)), tube((0, 2, 1.7), (0, reach, 2.5))
            if self._is_far(side):
                arm.canvas.tuck(arm.area(upper + fore), paint)
                continue
            limb = arm.part(fore, paint, depth=1) | arm.part(upper, paint, depth=1, seam=False)
            if paw:
                arm.mark(oval(0, reach + 2, 4, 3), paw, limb)

    def mitts(self, paint: Paint, x: float, y: float) -> None:
        """Thin arms with round hands, for a pet that is all head and has no shoulders."""
        for side in SIDES:
            angle = self.pose.arm(side)
            if self.pose.guard:
                # Hands meet under the chin: folding at the shoulder would cover the eyes.
                shoulder = self.body.around(x, y - 5, side=side)
                dx, dy = 4 - x, -5 - angle / 30
            else:
                shoulder = self.body.around(x, y - 2 * self.pose.travelling, side=side)
                reach = 4.5 + max(0, angle - 110) / 8
                dx, dy = reach * sin(radians(angle)), -reach * cos(radians(angle))
            arm = shoulder.area(tube((0, 0, 1.3), (dx, dy, 1.3)))
            arm |= shoulder.move(dx, dy).area(oval(0.5, 0.5, 2.6))
            if self._is_far(side):
                shoulder.canvas.tuck(arm, paint)
            else:
                shoulder.canvas.lay(arm, paint, depth=1)

    def front(self, head: Joint, y: float, z: float) -> Joint:
        """The point between the eyes, which follows the gaze."""
        return head.around(0, y, z).move(*self.pose.gaze)

    def face(self, face: Face, head: Joint, y: float, z: float) -> None:
        front = self.front(head, y, z)
        face.draw_eyes(front, self.pose.eyes)
        face.draw_mouth(front.move(0, -4), self.pose.mouth)

    def _is_far(self, side: int) -> bool:
        return self.pose.travelling and side > 0


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    description: str
    kind: str
    tags: tuple[str, ...]
    draw: Callable[[Rig], None]
