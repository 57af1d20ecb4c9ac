"""Taking a flat background out from behind a pet, without leaving a fringe of it.

An edge pixel is a blend: `seen = alpha × pet + (1 - alpha) × key`. Merely hiding the pixels that match the
key leaves those blends as a coloured halo, so here each one gets its alpha and its own colour back.
"""

from PIL import Image, ImageChops, ImageFilter, ImageMath

from pets.format.images import clear_hidden_colour
from pets.hatching.background import Key
from pets.hatching.masks import above, connected_shapes, grow, mask_of, shrink

_FAINT = 20
_PURE, _PURE_BESIDE_CHROMA = 225, 150
_MOSTLY_KEY = 0.5


def key_out(picture: Image.Image, key: Key, zoom: float) -> Image.Image:
    """`zoom` is roughly how enlarged the art is, which sets how wide its blended edge must be."""
    rgb = picture.convert("RGB")
    blend_width = max(1, round(zoom))
    distance = key.distance(rgb)
    body = above(distance, key.tolerance)
    coverage = _ratio(distance, grow(distance, blend_width))
    if key.is_chroma:
        tint = key.tint(rgb)
        alpha = _alpha_by_tint(tint, key, body, blend_width)
        rgb = _unmixed(rgb, alpha, key)
        # A pale outline has a low coverage too, so against a vivid key the tint is the better witness.
        tinged = above(ImageChops.subtract(tint, shrink(tint, blend_width)), _FAINT)
        pure = ImageChops.subtract(above(coverage, _PURE_BESIDE_CHROMA), tinged)
    else:
        alpha = body = _with_holes_filled(body)
        pure = above(coverage, _PURE)
    rim = ImageChops.subtract(body, shrink(body, blend_width))
    blended = ImageChops.subtract(rim, pure)
    alpha.paste(ImageChops.darker(alpha, coverage), mask=blended)
    _borrow_colour(rgb, ImageChops.subtract(above(alpha, 200), blended), blended, blend_width)
    rgb.putalpha(alpha.point([0 if value < _FAINT else value for value in range(256)]))
    clear_hidden_colour(rgb)
    return rgb


def _alpha_by_tint(tint: Image.Image, key: Key, body: Image.Image, blend_width: int) -> Image.Image:
    """A thin line of the key's hue is background showing through; a broad patch is the pet's own colour."""
    own = grow(shrink(ImageChops.darker(tint, body), blend_width + 1), blend_width * 2 + 2)
    tint = ImageChops.subtract(tint, own)
    # Far from any background, even a thin line is the pet's: green eyes, a pink tongue.
    background = ImageChops.lighter(ImageChops.invert(body), above(tint, key.strength * _MOSTLY_KEY))
    tint = ImageChops.darker(tint, grow(background, blend_width * 2 + 2))
    full = own.point([max(key.strength - value, 1) for value in range(256)])
    return ImageChops.darker(ImageChops.invert(_ratio(tint, full)), body)


def _ratio(part: Image.Image, whole: Image.Image) -> Image.Image:
    quotient: Image.Image = ImageMath.lambda_eval(
        lambda v: v["part"] * 255 / v["whole"], part=part, whole=whole
    )
    return quotient.convert("L")


def _unmixed(rgb: Image.Image, alpha: Image.Image, key: Key) -> Image.Image:
    """Subtracting the key's share leaves premultiplied colour, which Pillow can divide by alpha."""
    share = ImageChops.multiply(
        Image.new("RGB", rgb.size, key.colour), ImageChops.invert(alpha).convert("RGB")
    )
    premultiplied = Image.merge("RGBa", (*ImageChops.subtract(rgb, share).split(), alpha))
    return premultiplied.convert("RGBA").convert("RGB")


def _with_holes_filled(body: Image.Image) -> Image.Image:
    """White eyes on a white background are not background: only what reaches the border is."""
    width, height = body.size
    outside = [
        shape
        for shape in connected_shapes(ImageChops.invert(body))
        if 0 in shape.box[:2] or shape.box[2] == width or shape.box[3] == height
    ]
    return ImageChops.invert(mask_of(outside, (0, 0, width, height)))


def _borrow_colour(rgb: Image.Image, trusted: Image.Image, doubtful: Image.Image, radius: int) -> None:
    """Give doubtful pixels the average colour of the trusted ones beside them."""
    source = rgb.copy()
    source.putalpha(trusted)
    nearby = source.convert("RGBa").filter(ImageFilter.BoxBlur(radius)).convert("RGBA")
    rgb.paste(nearby.convert("RGB"), mask=ImageChops.darker(doubtful, above(nearby.getchannel("A"), 8)))
