"""Synthetic pet packages. A different seed gives different pixels; the same arguments, the same bytes.

sheet(seed, version=1)          WebP bytes, a few KB
sheet_image(seed)               a fresh image to spoil, for `encode(image)`
real_sized_sheet(seed)          about 2 MB, as slow to decode and derive as real art
manifest(name, **keys)          the app's pet.json; a key given as None is left out
schema_manifest(name, **keys)   the codexpet.v1 one
package_zip(…), package_folder(path, …), zip_of({name: bytes})
valid_package(seed, name, …)    the validator's `Package`
"""

import io
import json
import random
import zipfile
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from pets.format import slugify, validate_files
from pets.format.animations import (
    ANIMATIONS,
    CELL_HEIGHT,
    CELL_WIDTH,
    ROWS_BY_VERSION,
    cell_box,
    row_name,
    sheet_size,
    used_columns,
)


def frame(seed=0, row=0, column=0):
    """A blob with one eye, so that it faces a way, and a belt that tells every frame from the others."""
    colour = tuple(random.Random(seed).choices(range(90, 230), k=3))
    image = Image.new("RGBA", (CELL_WIDTH, CELL_HEIGHT))
    draw = ImageDraw.Draw(image)
    draw.ellipse((36, 50 + column * 2, 156, 196), fill=colour, outline=(30, 24, 40), width=3)
    draw.ellipse((112, 96, 128, 116), fill=(30, 24, 40))
    draw.rectangle((60, 140, 70 + row * 5, 150), fill=(250, 250, 250))
    draw.rectangle((84, 160, 108, 170), fill=tuple((seed % 2**24).to_bytes(3, "big")))
    return image


def _cells(version, states=None):
    for row in range(ROWS_BY_VERSION[version]):
        if states is None or row_name(row) in states:
            yield from ((row, column) for column in used_columns(row, version))


def sheet_image(seed=0, *, version=1, states=None):
    """`states` names the rows to draw; all by default."""
    image = Image.new("RGBA", sheet_size(version))
    for row, column in _cells(version, states):
        image.paste(frame(seed, row, column), cell_box(row, column))
    return image


def encode(image, image_format="WEBP", **options):
    quick = {"lossless": True, "exact": True, "method": 0, "quality": 0}
    output = io.BytesIO()
    image.save(output, image_format, **{**(quick if image_format == "WEBP" else {}), **options})
    return output.getvalue()


@lru_cache(maxsize=256)
def sheet(seed=0, *, version=1, states=None, image_format="WEBP"):
    """`states` must be a tuple."""
    return encode(sheet_image(seed, version=version, states=states), image_format)


@lru_cache(maxsize=2)
def _textured(version):
    rng = random.Random(version)
    size = sheet_size(version)

    def noise(shrink):
        small = (size[0] // shrink, size[1] // shrink)
        return Image.frombytes("RGB", small, rng.randbytes(small[0] * small[1] * 3))

    shapes = Image.blend(noise(5).convert("L").convert("RGB").resize(size), noise(48).resize(size), 0.45)
    grain = noise(1).point(lambda value: value // 128)
    image = ImageChops.add(shapes, grain).convert("RGBA")
    silhouette = Image.new("L", (CELL_WIDTH * 2, CELL_HEIGHT * 2))
    ImageDraw.Draw(silhouette).ellipse((50, 20, 334, 400), fill=255)
    alpha = Image.new("L", size)
    for row, column in _cells(version):
        alpha.paste(silhouette.rotate(rng.uniform(-25, 25)).reduce(2), cell_box(row, column))
    image.putalpha(alpha)
    image.paste(0, mask=alpha.point([255] + [0] * 255))
    return image


@lru_cache(maxsize=8)
def real_sized_sheet(seed=0, *, version=1):
    image = _textured(version).copy()
    image.paste(frame(seed).crop((60, 130, 130, 175)), (60, 130))
    return encode(image)


def _json(document):
    stated = {key: value for key, value in document.items() if value is not None}
    return json.dumps(stated, ensure_ascii=False, indent=2).encode()


def manifest(name="Mochi", /, **keys):
    return _json(
        {
            "id": slugify(name),
            "displayName": name,
            "description": "A round test pet.",
            "spritesheetPath": "spritesheet.webp",
            **keys,
        }
    )


def schema_manifest(name="Mochi", /, *, drawn=None, **keys):
    """`drawn` names the states to list; all by default."""
    atlas = {"width": 1536, "height": 1872, "columns": 8, "rows": 9, "cell_width": 192, "cell_height": 208}
    states = [
        {"name": each.name, "row": each.row, "frames": each.frames}
        for each in ANIMATIONS
        if drawn is None or each.name in drawn
    ]
    return _json({"schema_version": "codexpet.v1", "name": name, "atlas": atlas, "states": states, **keys})


def package_files(seed=0, name="Mochi", *, version=1, **keys):
    keys.setdefault("spriteVersionNumber", version)
    return {"pet.json": manifest(name, **keys), "spritesheet.webp": sheet(seed, version=version)}


def zip_of(files, compression=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return output.getvalue()


def folder_of(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def package_zip(seed=0, name="Mochi", **keys):
    return zip_of(package_files(seed, name, **keys))


def package_folder(path, seed=0, name="Mochi", **keys):
    return folder_of(path, package_files(seed, name, **keys))


def valid_package(seed=0, name="Mochi", **keys):
    report = validate_files(*package_files(seed, name, **keys).values())
    assert report.ok, report.errors
    return report.package
