import hashlib
import secrets
import zipfile

import pytest
from playwright.sync_api import expect

from harness.packages import encode, folder_of, manifest, package_files, sheet, sheet_image, zip_of
from pets.format import sha256
from pets.format.animations import cell_box
from tests.support.browser import PHONE, sign_up

# Browsers trust loopback, so a test has to take away what a plain-http LAN address would lack.
WITHOUT_SUBTLE = "delete Crypto.prototype.subtle"


def as_uploads(files):
    return [
        {"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()
    ]


def choose(page, files):
    page.locator("#files").set_input_files(as_uploads(files))


def expect_declared(page, manifest_bytes, sheet_bytes):
    expect(page.locator("[name=manifest_sha256]")).to_have_value(sha256(manifest_bytes))
    expect(page.locator("[name=spritesheet_sha256]")).to_have_value(sha256(sheet_bytes))


@pytest.fixture
def seed():
    """The site is shared, and refuses a sheet that it already has."""
    return secrets.randbelow(2**24)


@pytest.fixture
def form(site, visit):
    page = visit(site)
    sign_up(page, "artist")
    page.add_init_script(WITHOUT_SUBTLE)
    page.goto("/submit")
    assert page.evaluate("crypto.subtle") is None
    return page


@pytest.mark.parametrize("prepare", ["", WITHOUT_SUBTLE], ids=["native", "without crypto.subtle"])
def test_the_browsers_sha256_is_right_at_every_padding_boundary(site, visit, prepare):
    page, lengths = visit(site), [*range(130), 1_000_003]
    page.evaluate(prepare)
    found = page.evaluate(
        """async (lengths) => {
          const { sha256 } = await import("/static/submit/sha256.js");
          const bytes = (length) => Uint8Array.from({ length }, (_, at) => at * 37);
          return Promise.all(lengths.map((length) => sha256(new Blob([bytes(length)]))));
        }""",
        lengths,
    )
    assert found == [hashlib.sha256(bytes(at * 37 % 256 for at in range(n))).hexdigest() for n in lengths]


def test_the_browser_hashes_the_same_two_files_of_a_zip_as_the_server_reads(form, seed):
    art, decoy = sheet(seed), sheet(1)
    utf16 = manifest("Wide", spritesheetPath=".\\Assets\\Ünï.PNG").decode().encode("utf-16")
    flat, nested, renamed = (
        manifest("Flat"),
        manifest("Nested"),
        manifest("Renamed", spritesheetPath="gone.webp"),
    )
    zips = {
        "Flat": (flat, zip_of({"pet.json": flat, "spritesheet.webp": art}, zipfile.ZIP_STORED)),
        "Nested": (
            nested,
            zip_of(
                {
                    "__MACOSX/pet.json": b"junk",
                    "a/old/pet.json": flat,
                    "a/preview.webp": decoy,
                    "a/pet.json": nested,
                    "a/spritesheet.webp": art,
                }
            ),
        ),
        "Wide": (utf16, zip_of({"Pet.JSON": utf16, "spritesheet.webp": decoy, "assets/ünï.png": art})),
        "Renamed": (renamed, zip_of({"pet.json": renamed, "stage-1.webp": art})),
    }
    for name, (manifest_bytes, archive) in zips.items():
        choose(form, {"pet.zip": archive})
        expect(form.locator(".draft-hero h2")).to_have_text(name)
        expect_declared(form, manifest_bytes, art)
    commented = b"// mine\n" + manifest(spritesheetPath="art.webp")
    choose(form, {"pet.zip": zip_of({"pet.json": commented, "art.webp": art, "spritesheet.webp": decoy})})
    expect(form.get_by_role("alert")).to_contain_text("1 thing to fix")
    choose(form, {"pet.zip": zips["Flat"][1][:-40]})
    expect(form.get_by_role("alert")).to_contain_text("cut short")


def test_a_folder_gives_only_its_two_files_and_they_can_be_sent_at_once(form, seed, tmp_path):
    files = package_files(seed, f"Folder {seed}", license="MIT")
    folder_of(tmp_path / "pet", files | {"README.md": b"Hello", "preview.png": sheet(1)})
    with form.expect_file_chooser() as dialog:
        form.get_by_role("button", name="Choose a folder").click()
    dialog.value.set_files(tmp_path / "pet")
    expect(form.locator("#progress")).to_contain_text("pet.json and spritesheet.webp")
    form.get_by_role("button", name="Submit pet").click()
    expect(form.locator(".submission")).to_contain_text("Published")


def test_an_artist_drops_a_bad_sheet_fixes_it_and_loses_nothing(form, seed):
    spoiled, text = sheet_image(seed), manifest(f"Dropped {seed}")
    spoiled.paste(0, cell_box(3, 1))
    form.get_by_label("Made with an image model").check()
    expect(form.locator("[name=license]:checked")).to_have_value("CC-BY-4.0")
    handle = form.locator("[name=author]").input_value()
    transfer = form.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        }""",
        [["pet.json", list(text)], ["spritesheet.webp", list(encode(spoiled))]],
    )
    form.dispatch_event(".drop-zone", "drop", {"dataTransfer": transfer})
    expect(form.get_by_role("alert")).to_contain_text("waving")
    expect(form.locator(".marked-sheet img")).not_to_have_js_property("naturalWidth", 0)

    choose(form, {"fixed.webp": sheet(seed)})
    expect(form.locator("#outcome")).to_contain_text("public as soon as")
    form.reload()
    expect_declared(form, text, sheet(seed))
    expect(form.locator(".draft-pet")).to_contain_text(f"by {handle}")
    assert handle.startswith("artist")

    form.get_by_label("Unknown (private review)").check()
    expect(form.locator("#outcome")).to_contain_text("stays hidden")
    form.get_by_role("button", name="Submit pet").click()
    expect(form.locator(".submission")).to_contain_text("Unknown provenance")


def test_an_upload_that_fails_says_so_and_can_be_tried_again(form, seed):
    form.route("**/submit", lambda route: route.abort(), times=1)
    choose(form, package_files(seed))
    expect(form.locator("#progress")).to_contain_text("could not be reached")
    choose(form, package_files(seed))
    expect(form.locator(".draft-hero")).to_contain_text("Mochi")


def test_the_form_works_on_a_phone_without_javascript(site, visit, seed):
    page = visit(site, java_script_enabled=False, **PHONE)
    sign_up(page, "plain")
    page.goto("/submit")
    choose(page, package_files(seed, f"Plain {seed}"))
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".draft-hero .stat")).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Custom free use").check()
    page.get_by_role("button", name="Submit pet").click()
    expect(page.get_by_role("alert")).to_contain_text("needs an attribution")
    page.locator("[name=attribution]").fill("Made by Ada")
    page.get_by_role("button", name="Submit pet").click()
    expect(page.locator(".submission")).to_contain_text("Published")
