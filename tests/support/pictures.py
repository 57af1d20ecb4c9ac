"""Hundreds of tests store the same few sheets, so each worker decodes, scales and encodes a picture only once."""

from functools import lru_cache
from zlib import crc32

import pytest

from pets.format import derived, images


def remembering(function):
    """For a pure function of a picture."""
    results = {}

    def remembered(image, *arguments, **options):
        key = crc32(image.tobytes()), image.size, image.mode, repr((image.info, arguments, options))
        if key not in results:
            results[key] = function(image, *arguments, **options)
        return results[key]

    return remembered


@pytest.fixture(scope="session", autouse=True)
def _remember_pictures():
    decode = lru_cache(maxsize=12)(images.decode)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(images, "decode", lambda data: decode(bytes(data)).copy())
        patch.setattr(images, "encode", remembering(images.encode))
        patch.setattr(derived, "_scaled", remembering(derived._scaled))
        yield
