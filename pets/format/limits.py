"""Every limit on a package, for the validator and for the pages that state them."""

from foundation.translation import gettext as _
from pets.format.wording import grouped

MIB = 1024 * 1024

MAX_PACKAGE_BYTES = 21 * MIB
MAX_SHEET_BYTES = 20 * MIB  # as much as the Codex app takes
MAX_STORED_SHEET_BYTES = 4 * MIB
MAX_SHEET_MEGAPIXELS = 16
MAX_MANIFEST_BYTES = 50 * 1024
MAX_MANIFEST_DEPTH = 32
# A zip that is not uploaded may hold far more than the pet, as a download of a whole repository does.
MAX_ZIP_BYTES = 64 * MIB
MAX_ZIP_ENTRIES = 10_000

MAX_NAME = 80
MAX_DESCRIPTION = 500
MAX_AUTHOR = 80
MAX_ATTRIBUTION = 500
MAX_KIND = 32
MAX_TAGS = 12
MAX_TAG = 32
MAX_SLUG = 64
MAX_LICENCE = 200

# The first two are the Codex CLI's. The others keep a written pet.json within its size.
MAX_FRAMES = 256
MAX_FPS = 60
MAX_ANIMATIONS = 64
MAX_ANIMATION_NAME = 40
MAX_ANIMATION_STEPS = 1500

MIN_VISIBLE_PIXELS = 50
MAX_VISIBLE_SHARE = 0.95


def size_text(count: int) -> str:
    """A limit reads as it is stated, and anything else exactly, so that the two never look equal."""
    if count and count % MIB == 0:
        return f"{count // MIB} MiB"
    if count and count % 1024 == 0:
        return f"{count // 1024} KB"
    return _("%(count)s bytes") % {"count": grouped(count)}
