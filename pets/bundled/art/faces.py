"""Expressions, as pixel patterns. Eyes are given for the left of the picture."""

from dataclasses import dataclass
from enum import Enum

from pets.bundled.art.joint import SIDES, Joint
from pets.bundled.art.palette import INK, WHITE, Paint, flat


class Eyes(Enum):
    OPEN = "..... .###. #oo## #oo## ##### #+++# .###."
    SHUT = "..... ..... ..... #...# .###."
    HAPPY = "..... .###. ##.## #...# ....."
    FIERCE = "..... ##... ####. #o### ##### #+++# .###."
    NARROW = "...... ...... ...... ###### .#o### .#+++# ..###."
    WINCE = ".... ##.. .##. ..## .##. ##.. ...."
    TEARY = "..... ...## .#o## ##o## ##### ~~~~. ~~..."
    OUT = "##.## .###. ..#.. .###. ##.##"


class Mouth(Enum):
    SMILE = ".... #..# .##."
    GRIN = ".... .... #### #rr# #pp# .##. ...."
    GASP = ".... .##. #rr# #rr# .##."
    FLAT = "... ... ###"
    FROWN = ".... .... .##. #..# ...."
    TONGUE = "...... ...... .####. ..pp.. ..rr.."


TALL_EYE = ".... .##. #o## #o## #### #++# .##."
BEAD_EYE = ".... .##. #o## #### .##."
STARRY_EYE = "..... .###. #oo## #oo## ###o# #+++# .###."
WIDE_SMILE = "...... #....# .####."
GAPING = (Mouth.GRIN, Mouth.GASP)
_MIRRORED = (Eyes.FIERCE, Eyes.NARROW, Eyes.WINCE, Eyes.TEARY)
_PAINTS = {"#": INK, "o": WHITE, "r": flat("#b82c58"), "p": flat("#ff9db8"), "~": flat("#a8ecff")}


@dataclass(frozen=True)
class Face:
    """What sets one pet's face apart. `spread` is from the middle of the face to the middle of an eye."""

    iris: str
    spread: int = 6
    blush: str = "#ff9aa8"
    open_eye: str = Eyes.OPEN.value
    smile: str = Mouth.SMILE.value

    def draw_eye(self, at: Joint, eyes: Eyes, side: int) -> None:
        pattern = self.open_eye if eyes is Eyes.OPEN else eyes.value
        at.stamp(pattern, self._paints, side=side, flip=side > 0 and eyes in _MIRRORED)

    def draw_eyes(self, at: Joint, eyes: Eyes) -> None:
        for side in SIDES:
            eye = at.around(self.spread, 0, side=side)
            eye.move(2, -4).stamp("bbb", {"b": flat(self.blush)}, side=side)
            self.draw_eye(eye, eyes, side)

    def draw_mouth(self, at: Joint, mouth: Mouth) -> None:
        at.stamp(self.smile if mouth is Mouth.SMILE else mouth.value, self._paints)

    @property
    def _paints(self) -> dict[str, Paint]:
        return _PAINTS | {"+": flat(self.iris)}
