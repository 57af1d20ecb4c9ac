"""The browser's reader of packages, held to the server's."""

import io
import json
import random
import struct
import zipfile
from base64 import b64decode, b64encode
from dataclasses import asdict
from functools import cache

import pytest
from PIL import Image, ImageChops, ImageStat

from harness.packages import encode, manifest, schema_manifest, sheet, sheet_image, zip_of
from pets.format import Credits, Options, battle_sheet, validate_files
from pets.format.animations import ANIMATIONS
from pets.format.derived import BATTLE_CELL
from pets.format.findings import Findings
from pets.format.limits import MAX_MANIFEST_BYTES, MAX_SHEET_BYTES, MAX_ZIP_BYTES
from pets.format.manifest import read_metadata
from pets.moves import MOVES, move_of
from pets.stats import compute_stats
from tests.support.sheets import mini_sheet, scaled_sheet, without_cells

# A number stands for a file of that many bytes.
READ = """async (files) => {
    const { readPet } = await import("/static/arena/practice/dropped/reading.js");
    const bytes = (data) =>
        typeof data === "number" ? new Uint8Array(data) : Uint8Array.from(atob(data), (char) => char.charCodeAt());
    const text = (buffer) => buffer && btoa([...new Uint8Array(buffer)].map((n) => String.fromCharCode(n)).join(""));
    const chosen = new Map();
    for (const path in files) chosen.set(path, new File([bytes(files[path])], path.split("/").pop()));
    return readPet(chosen, JSON.parse(document.getElementById("pet-format").textContent)).then(
        (pet) => ({ ...pet, manifest: text(pet.manifest), sheet: text(pet.sheet), battleSheet: text(pet.battleSheet) }),
        (error) => ({ problem: error.message }),
    );
}"""
DERIVE = """async ([documents, moves]) => {
    const { identityOf } = await import("/static/arena/practice/dropped/naming.js");
    const { moveOf, newStats } = await import("/static/arena/practice/dropped/new-pet.js");
    return Promise.all(JSON.parse(documents).map(async (document) => {
        const { id, name } = await identityOf(document, 80);
        return [id, name, await moveOf(id, moves), newStats(id, name)];
    }));
}"""


@pytest.fixture
def page(site, visit):
    return visit(site, reduced_motion="reduce")


@pytest.fixture
def read(page):
    def read_files(files):
        sent = {
            path: data if isinstance(data, int) else b64encode(data).decode() for path, data in files.items()
        }
        return page.evaluate(READ, sent)

    return read_files


def zip64_of(files):
    """As a cloud drive writes it, with every size and offset in a Zip64 record."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(zipfile, "ZIP64_LIMIT", 1)
        archive = zip_of(files)
    return archive[:-6] + b"\xff\xff\xff\xff\0\0"


def test_a_package_reads_the_same_however_it_was_saved(read):
    text, art, thumbnail = manifest("Zoë"), sheet(), encode(sheet_image().reduce(16).crop((0, 0, 12, 13)))
    clean = {"pet.json": text, "spritesheet.webp": art}
    nested = {f"Downloads/zoe/{name}": data for name, data in clean.items()}
    finder = {"zoe/": b"", "zoe/.DS_Store": b"\0", "__MACOSX/zoe/._pet.json": b"\0", "zoe/._art.png": b"\0"}
    legacy = {"pet.json": manifest("Zoë", spritesheetPath="图.webp"), "XX.webp": art, "icon.webp": thumbnail}
    ways = {
        "loose": clean,
        "downloaded twice": {"spritesheet (1).webp": art, "pet.json.txt": text},
        "folder": nested | {"Downloads/zoe/preview.webp": sheet(1), "Downloads/zoe/old/pet.json": b"{}"},
        "zip": {"zoe.zip": zip_of(nested)},
        "stored zip with no extension": {"zoe": zip_of(clean, zipfile.ZIP_STORED)},
        "Finder's zip": {"zoe.zip": zip_of(finder | {"zoe/pet.json": text, "zoe/art.webp": art})},
        "Windows' zip": {"zoe.ZIP": zip_of({"zoe\\PET.JSON": text, "zoe\\Spritesheet.WEBP": art})},
        "legacy names": {"zoe.zip": zip_of(legacy).replace(b"XX.webp", "图.webp".encode("gbk"))},
        "Zip64": {"zoe.zip": zip64_of(nested)},
        "schema": clean | {"pet.json": schema_manifest("Zoë")},
        "CRLF": clean | {"pet.json": text.replace(b"\n", b"\r\n")},
        **{
            encoding: clean | {"pet.json": text.decode().encode(encoding)}
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")
        },
        "sheet alone": {"Zoë.webp": art},
        "sheet alone in a folder": {"Zoë/spritesheet.webp": art, "Zoë/icon.webp": thumbnail},
    }
    for way, files in ways.items():
        pet = read(files)
        assert (way, pet.get("problem")) == (way, None)
        assert (way, pet["id"], pet["name"], b64decode(pet["sheet"]) == art) == (way, "zoe", "Zoë", True)
    unnamed = read({"spritesheet (2).webp": art})
    assert (unnamed["name"], unnamed["isNamed"], unnamed["manifest"]) == ("Your pet", False, None)


@cache
def on_grey(data):
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB")


def test_every_frame_looks_as_it_will_when_the_pet_is_published(read):
    sheets = {
        "version 1": sheet(),
        "version 2 as a PNG": sheet(version=2, image_format="PNG"),
        "lossy": encode(sheet_image(), lossless=False, quality=90),
        "unfinished": without_cells([(1, 6), (1, 7), *((3, column) for column in range(4))]),
        "half size": scaled_sheet((768, 936)),
        "six columns": mini_sheet(),
    }
    width, height = BATTLE_CELL
    boxes = [
        (column * width, each.row * height, (column + 1) * width, (each.row + 1) * height)
        for each in ANIMATIONS
        for column in range(each.frames)
    ]
    for kind, data in sheets.items():
        stored = validate_files(manifest(), data, Options(repair=True)).package.sheet.image
        ours = on_grey(b64decode(read({"art.webp": data})["battleSheet"]))
        difference = ImageChops.difference(ours, on_grey(battle_sheet(stored)))
        worst = max(max(ImageStat.Stat(difference.crop(box)).mean) for box in boxes)
        assert worst < 3, kind


def test_a_file_that_is_no_pet_is_refused_with_the_cause(read):
    text, art, png = manifest(), sheet(), sheet(image_format="PNG")
    clean = {"pet.json": text, "spritesheet.webp": art}
    small = sheet_image().reduce(8)
    locked = bytearray(zip_of(clean))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    cases = [
        ({}, "folder is empty"),
        ({"cv.pdf": b"%PDF-1.7"}, "“cv.pdf” is a PDF"),
        ({"cat.png": encode(small.convert("RGB"), "JPEG")}, "is a JPEG"),
        ({"notes.md": b"Hello"}, "is not a picture"),
        ({"art.webp": b""}, "is empty"),
        ({"art.webp": art[:-200]}, "cut short"),
        ({"art.png": png[:-200]}, "cut short"),
        ({"art.png": encode(small.convert("RGB"), "PNG")}, "no transparency"),
        ({"art.png": encode(small, "PNG", save_all=True, append_images=[small.rotate(9)])}, "animated"),
        (
            {"art.png": encode(Image.new("RGBA", (900, 100)), "PNG")},
            "is 900×100. A sprite sheet is 1536×1872 or",
        ),
        ({"art.png": png[:16] + struct.pack(">II", 15360, 18720) + png[24:]}, "is 15360×18720"),
        ({"art.webp": without_cells([(0, column) for column in range(6)])}, "nothing in its first row"),
        ({"film.mov": MAX_SHEET_BYTES + 1}, "20,971,521 bytes; the limit is 20 MiB"),
        ({"pet.json": text}, "without a sprite sheet"),
        ({"a.webp": art, "b.webp": art}, "not “a.webp”, “b.webp”"),
        (clean | {"pet.json": b'{"name": "Mochi",}'}, "not valid JSON"),
        (clean | {"pet.json": b"[]"}, "one object"),
        (clean | {"pet.json": b'{"schema_version": "codexpet.v1"}'}, "no name"),
        (clean | {"pet.json": manifest("Zoë").decode().encode("cp1252")}, "not UTF-8"),
        (clean | {"pet.json": MAX_MANIFEST_BYTES + 1}, "the limit is 50 KB"),
        ({"pets/a/pet.json": text, "pets/b/pet.json": text}, "2 pets: “pets/a/pet.json”, “pets/b/pet.json”"),
        ({"a/pet.json": text, "a/README": b"Hi"}, "no sprite sheet"),
        ({"tax.zip": zip_of({"2025.xlsx": b"1"})}, "It holds “2025.xlsx”"),
        ({"pet.zip": zip_of(clean)[:-40]}, "damaged or cut short"),
        ({"pet.zip": bytes(locked)}, "password"),
        ({"pet.zip": zip_of(clean, zipfile.ZIP_BZIP2)}, "other than Deflate"),
        ({"pet.zip": zip_of(clean | {"spritesheet.webp": bytes(2 * MAX_SHEET_BYTES)})}, "unpacks to more"),
        ({"pet.zip": MAX_ZIP_BYTES + 1}, "the limit is 64 MiB"),
    ]
    for files, cause in cases:
        assert cause in read(files).get("problem", f"{list(files)} was accepted")


def test_the_id_the_name_the_stats_and_the_move_are_those_that_python_gives(page):
    chance = random.Random(16)
    pieces = [
        *"abcXYZ019 -_.'’ßẞæØİıǅςﬁ①Ⅻ咕咚éñ🦆\t\u0301\u0e31\ufe0f\u200b\u200d\u202e\xa0\x85\ud800",
        "--",
        "\x1b[1m",
    ]

    def text():
        return "".join(chance.choices(pieces, k=chance.randrange(12)))

    documents = [
        *(
            {"id": each, "displayName": "Mochi"}
            for each in ("a--b", "a---b", "con", "LPT1", "x" * 63 + "-y", 7)
        ),
        {"displayName": "\u3164", "name": 2048},
        {"displayName": "鼠标"},
        {"schema_version": "codexpet.v1", "displayName": "No", "name": "A name of over twenty-four letters"},
        *({"id": text(), "displayName": text(), "display_name": "Spare"} for _ in range(600)),
    ]
    expected = []
    for document in documents:
        pet = read_metadata(document, Credits(), Credits(), Findings())
        stats = compute_stats(pet.id, pet.name, likes=0, downloads=0, views=0)
        expected.append([pet.id, pet.name, move_of(pet.id), asdict(stats)])
    assert {each[2] for each in expected} == set(MOVES)
    assert page.evaluate(DERIVE, [json.dumps(documents), list(MOVES)]) == expected
