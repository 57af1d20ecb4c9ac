"""Whatever the Codex CLI accepts is accepted, and comes out of every path with what the CLI plays."""

import io
import json
import random
import zipfile
from functools import cache

import pytest
from django.core.management import call_command
from PIL import Image

from harness.packages import encode, folder_of, frame, manifest, sheet, sheet_image, zip_of
from pets.format import Options, images, validate_files, validate_path, validate_zip, write_manifest
from pets.format.animations import cell_box
from pets.format.limits import MAX_STORED_SHEET_BYTES
from pets.format.pictures import link_preview
from pets.mirror.run import run_mirror
from pets.models import Pet
from tests.pets.mirror.conftest import feed  # noqa: F401
from tests.support.submitting import error_codes, post_files, signed_in

ANIMATIONS = {
    "idle": {"frames": [0, 1, 6, 7], "fps": 4},
    "exec": {"frames": [8], "loop": False, "fallback": "wave"},
}
GRID = {"width": 192, "height": 208, "columns": 8, "rows": 9}


@cache
def with_extra_frames(version=1):
    image = sheet_image(version=version)
    for row, column in ((0, 6), (0, 7), (3, 7)):  # no animation names the last
        image.paste(frame(5, row, column), cell_box(row, column))
    return encode(image)


def own_animations(version=1, **keys):
    stated = manifest(animations=ANIMATIONS, spriteVersionNumber=version, license="MIT", **keys)
    return {"pet.json": stated, "spritesheet.webp": with_extra_frames(version)}


def assert_plays_the_same(stated, webp):
    assert json.loads(stated)["animations"] == ANIMATIONS
    image = images.decode(webp)
    assert [bool(image.crop(cell_box(*cell)).getbbox()) for cell in ((0, 6), (0, 7), (3, 7))] == [
        True,
        True,
        False,
    ]


def download(client, query=""):
    with zipfile.ZipFile(io.BytesIO(client.get(f"/api/pets/mochi/download{query}").getvalue())) as archive:
        return archive.read("pet.json"), archive.read("spritesheet.webp")


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "codex"))

    def run(files, *options):
        call_command("pet", "install", str(folder_of(tmp_path / "Little Fern", files)), *options)
        [folder] = (tmp_path / "codex/pets").iterdir()
        return (folder / "pet.json").read_bytes(), (folder / "spritesheet.webp").read_bytes()

    return run


@pytest.mark.parametrize(("version", "options"), [(1, []), (2, ["--nine-rows"])])
def test_installing_keeps_animations_and_their_frames(install, version, options):
    stated, webp = install(own_animations(version, frame=GRID | {"rows": 7 + 2 * version}), *options)
    assert_plays_the_same(stated, webp)
    assert json.loads(stated)["frame"] == GRID


def test_extra_frames_do_not_change_the_pixel_hash():
    plain = validate_files(manifest(), sheet()).package.sheet
    assert validate_files(*own_animations().values()).package.sheet.pixel_hash == plain.pixel_hash


def test_a_grid_of_its_own_keeps_every_cell():
    report = validate_files(
        manifest(frame={"width": 384, "height": 104, "columns": 4, "rows": 18}), with_extra_frames()
    )
    assert (report.warnings, report.package.sheet.webp) == ((), with_extra_frames())


def test_publishing_replacing_and_downloading_keep_them(alice, client):
    post_files(signed_in(alice), own_animations(2))
    post_files(signed_in(alice), {}, "/submissions/mochi/replace", author="Ada")
    assert Pet.objects.get().author == "Ada"
    for query in ("", "?version=1"):
        assert_plays_the_same(*download(client, query))
    assert client.get("/api/pets/mochi").json()["pet"]["animations"] == ANIMATIONS


def test_the_mirror_keeps_them_and_follows_changes(feed, client):  # noqa: F811
    feed.add("mochi", with_extra_frames(), animations=ANIMATIONS)
    run_mirror()
    assert_plays_the_same(*download(client))
    feed.rows["mochi"]["animations"] = {"idle": {"frames": [7]}, "bad": {"frames": [99]}}
    run_mirror()
    assert Pet.objects.get().playback == {"animations": {"idle": {"frames": [7]}}}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"animations": {"a": {"frames": [72]}}}, "from 0 to 71"),
        ({"animations": {"a": {"frames": []}}}, '"frames" is wrong'),
        ({"animations": {"a": {"row": 0, "frames": 6}}}, '"frames" is wrong'),
        ({"animations": {"a": {"frames": [0.5]}}}, '"frames" is wrong'),
        ({"animations": {"a": {"frames": [0], "fps": 120}}}, '"fps" is wrong'),
        ({"animations": {"a": {"frames": [0], "fps": float("nan")}}}, '"fps" is wrong'),
        ({"animations": {"a": {"frames": [0] * 1501}}}, "1,500 frames"),
        ({"animations": {"<b>a</b>": {"frames": [0]}}}, "plain text"),
        ({"animations": {"a": 1}}, "not an object"),
        ({"animations": ["idle"]}, "must be an object"),
        ({"frame": GRID | {"columns": 7}, "animations": ANIMATIONS}, "cover the sheet"),
        ({"frame": {"width": 8, "height": 8, "columns": 192, "rows": 234}}, "256 frames"),
    ],
)
def test_what_the_cli_cannot_play_is_left_out_with_a_warning(remembered_sheets, keys, words):
    report = validate_files(manifest(**keys), sheet())
    [warning] = report.warnings
    assert (warning.code, report.package.sheet.playback) == ("animation-invalid", {})
    assert words in warning.message


def test_the_largest_animations_still_make_a_valid_download(remembered_sheets):
    animations = {
        f"{number:😀>40}": {"frames": [60] * 23, "fps": 1 / 3, "loop": False, "fallback": f"{0:😀>40}"}
        for number in range(64)
    }
    stated = json.dumps(
        {"name": "😀" * 80, "description": "😀" * 500, "animations": animations}, ensure_ascii=False
    )
    package = validate_files(stated.encode(), sheet()).package
    again = validate_files(write_manifest(package.metadata, 1, package.sheet.playback), sheet())
    assert again.errors == ()
    assert again.package.sheet.playback == {"animations": animations}


@pytest.mark.parametrize(
    ("files", "name", "pet_id"),
    [
        ({"pet.json": b'{"id": "blocky"}'}, "blocky", "blocky"),
        ({"pet.json": b'{"id": "blocky", "displayName": " "}'}, "blocky", "blocky"),
        ({"pet.json": b"{}"}, "Little Fern", "little-fern"),
        ({"avatar.json": b"{}"}, "Little Fern", "little-fern"),
    ],
)
def test_a_pet_with_no_name_is_called_by_its_id_or_its_folder(
    remembered_sheets, install, files, name, pet_id
):
    stated = json.loads(install(files | {"spritesheet.webp": sheet()})[0])
    assert (stated["displayName"], stated["id"]) == (name, pet_id)


def test_the_schema_still_needs_a_name(remembered_sheets, tmp_path):
    files = {"pet.json": b'{"schema_version": "codexpet.v1"}', "spritesheet.webp": sheet()}
    assert [error.code for error in validate_path(folder_of(tmp_path / "fern", files)).errors] == [
        "name-missing"
    ]


def test_the_form_asks_for_a_name_that_nothing_gives(remembered_sheets, alice):
    client, files = signed_in(alice), {"pet.json": b'{"description": "Shy."}', "spritesheet.webp": sheet()}
    asked = post_files(client, files, preview=1)
    assert asked.context["needs_name"]
    client.post(
        "/submit", {"draft": asked.context["draft"].key, "pet_name": "Fern", "manifest_sha256": "0" * 64}
    )
    assert Pet.objects.values_list("name", "description").get() == ("Fern", "Shy.")


def test_only_publishing_needs_an_accepted_licence_and_plain_text(remembered_sheets, install, alice, capsys):
    files = {
        "pet.json": manifest(license="CC BY-NC 4.0", description="See https://example.com"),
        "spritesheet.webp": sheet(),
    }
    assert json.loads(install(files)[0])["license"] == "CC BY-NC 4.0"
    assert "[text-url]" in capsys.readouterr().out
    assert error_codes(post_files(signed_in(alice), files)) == ["text-url", "license-unknown"]
    report = validate_files(manifest(license="CC BY-NC 4.0"), sheet(), Options(publishing=False))
    assert (report.ok, [warning.code for warning in report.warnings]) == (True, ["license-unknown"])


def test_a_large_png_is_stored_as_a_small_enough_webp_that_is_the_same_art_again():
    noise = Image.frombytes("RGB", (1536, 1872), random.Random(1).randbytes(1536 * 1872 * 3))
    noise.putalpha(240)
    for row in range(10):
        noise.paste(0, (0, row * 208, 1536, row * 208 + 20))
    png = encode(noise, "PNG")
    assert len(png) > 2 * MAX_STORED_SHEET_BYTES
    report = validate_files(manifest(), png)
    stored = report.package.sheet
    assert len(stored.webp) <= MAX_STORED_SHEET_BYTES
    assert "sheet-compressed" in [warning.code for warning in report.warnings]
    assert validate_files(manifest(), stored.webp).package.sheet.pixel_hash == stored.pixel_hash
    assert len(link_preview(stored.image, "Static")) < 300_000


@pytest.mark.parametrize("folder", ["成功", "功能"])
def test_a_legacy_folder_name_may_hold_a_backslashs_byte(remembered_sheets, folder):
    plain = zip_of({"XXXX/pet.json": manifest(), "XXXX/spritesheet.webp": sheet()})
    report = validate_zip(plain.replace(b"XXXX/", folder.encode("big5") + b"/"))
    assert (report.errors, report.warnings) == ((), ())
