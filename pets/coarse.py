"""Making a picture weigh less. This needs no Django."""

from pets.format import images


def coarser(picture: bytes, most_bytes: int) -> bytes:
    """A WebP of lower quality, at half the size each time that it is still too heavy."""
    image = images.decode(picture)
    while len(picture := images.encode(image, "WEBP", quality=40, alpha_quality=0, method=3)) > most_bytes:
        image = image.reduce(2)
    return picture
