"""From a concept to the ten prompts that give a pet's art: a portrait, then a strip for each row."""

from dataclasses import dataclass

from foundation.errors import Refusal
from foundation.translation import gettext as _
from foundation.translation import ngettext
from pets.format import clean_text
from pets.format.animations import ANIMATIONS, CELL_HEIGHT, CELL_WIDTH, Animation
from pets.format.wording import grouped

MAX_CONCEPT = 500
PORTRAIT = "base"

_STYLE = (
    "Style: a game sprite with small chibi proportions, a chunky silhouette, a 1–2 px dark outline, few "
    "colours, flat shading and a simple face. Transparent background; if that is impossible, one flat colour "
    "that the pet does not have, pure green or pure magenta. No text, numbers, borders or grid lines."
)
_NOTHING_DETACHED = (
    "Draw nothing detached from the body: no shadows, speed lines, sparkles, dust, glow or wave marks, and "
    "no props that are not part of the pet. An effect that touches the body, such as a tear or a puff of "
    "smoke on the head, is fine."
)
ACTIONS = {
    "idle": "It stands facing front and breathes gently, blinking once. The last frame leads into the first.",
    "running-right": "It faces right and runs to the right: one full stride cycle that loops.",
    "running-left": "It faces left and runs to the left: one full stride cycle that loops.",
    "waving": "It waves. In order: it rests, raises a limb, holds it high, and returns towards rest.",
    "jumping": "It jumps. In order: it crouches in anticipation, lifts off, peaks, falls, and lands.",
    "failed": "It has failed, and deflates: it droops a little more in each frame until it has slumped.",
    "waiting": "It waits, glancing from side to side or bouncing lightly, and ends as it began.",
    "running": "It runs on the spot, facing front, without travelling: one cycle that loops.",
    "review": "It leans in to study something and thinks, tilting its head and narrowing its eyes.",
}


@dataclass(frozen=True)
class Prompt:
    name: str
    frames: int
    width: int
    height: int
    text: str

    @property
    def filename(self) -> str:
        return f"{self.name}.png"

    @property
    def summary(self) -> str:
        summary = ngettext("%(count)s frame, %(size)s", "%(count)s frames, %(size)s", self.frames)
        return summary % {"count": self.frames, "size": f"{self.width}×{self.height}"}


def write_prompts(concept: str, name: str = "") -> list[Prompt]:
    concept, name = clean_text(concept).rstrip(". "), clean_text(name)
    if not 0 < len(concept) <= MAX_CONCEPT:
        raise Refusal(
            _("The concept has %(count)s characters; describe the pet in 1 to %(limit)s.")
            % {"count": grouped(len(concept)), "limit": MAX_CONCEPT}
        )
    subject = f"{name}, {concept}" if name else concept
    return [_portrait(subject), *(_strip(subject, animation) for animation in ANIMATIONS)]


def _portrait(subject: str) -> Prompt:
    request = (
        f"Draw one front-facing, full-body base portrait of a pet: {subject}. It stands centred in a neutral "
        f"pose, and must read clearly at {CELL_WIDTH}×{CELL_HEIGHT} pixels."
    )
    return Prompt(PORTRAIT, 1, CELL_WIDTH, CELL_HEIGHT, "\n\n".join((request, _STYLE, _NOTHING_DETACHED)))


def _strip(subject: str, animation: Animation) -> Prompt:
    width = CELL_WIDTH * animation.frames
    request = (
        f'Using the attached base portrait as the reference, draw the "{animation.name}" animation of this '
        f"pet: {subject}. Keep its shapes, colours and markings the same. {ACTIONS[animation.name]}"
    )
    layout = (
        f"Layout: one horizontal strip of exactly {animation.frames} frames, {width}×{CELL_HEIGHT} pixels. "
        f"Each frame is {CELL_WIDTH}×{CELL_HEIGHT} and holds the whole pet, at the same size and over the "
        "same ground level. Leave a clear gap between frames."
    )
    text = "\n\n".join((request, layout, _STYLE, _NOTHING_DETACHED))
    return Prompt(animation.name, animation.frames, width, CELL_HEIGHT, text)
