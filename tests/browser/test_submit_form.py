import hashlib
import re
import secrets
import zipfile

import pytest
from playwright.sync_api import expect

from harness.factories import PASSWORD
from harness.packages import encode, folder_of, manifest, package_files, sheet, sheet_image, zip_of
from pets.format import sha256
from pets.format.animations import cell_box
from pets.format.limits import MAX_SHEET_BYTES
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


def test_an_unreachable_site_is_tried_again_and_the_complaint_goes(form, seed):
    for act, then in (
        (lambda: choose(form, package_files(seed)), "Mochi"),
        (form.get_by_label("CC0 1.0").check, "CC0-1.0"),
    ):
        form.route("**/submit*", lambda route: route.abort())
        act()
        expect(form.locator("#progress")).to_contain_text("could not be reached")
        form.unroute("**/submit*")
        expect(form.locator(".draft-pet")).to_contain_text(then)
        expect(form.locator("#progress")).not_to_contain_text("could not be reached")


def test_the_image_model_box_fills_only_what_nobody_has_given(form, seed):
    box, licence = form.get_by_label("Made with an image model"), form.locator("[name=license]:checked")
    author = form.locator("[name=author]")
    box.check()
    expect(licence).to_have_value("CC-BY-4.0")
    box.uncheck()
    expect(licence).to_have_value("")
    expect(author).to_have_value("")

    box.check()
    choose(form, package_files(seed, license="MIT", author="Grace"))
    expect(form.locator(".draft-pet")).to_contain_text(re.compile(r"MIT\s+by Grace"))
    expect(licence).to_have_value("")

    form.get_by_label("CC0 1.0").check()
    author.fill("Ada")
    for _ in range(3):
        box.click()
        expect(licence).to_have_value("CC0-1.0")
        expect(author).to_have_value("Ada")


def test_a_refused_sheet_and_an_ended_session_cost_nothing(form, seed):
    handle = form.locator("#submit-form").get_attribute("data-handle")
    choose(form, package_files(seed, "Tpyo", license="MIT"))
    expect(form.locator(".draft-hero h2")).to_have_text("Tpyo")
    choose(form, {"big.webp": bytes(MAX_SHEET_BYTES + 1)})
    expect(form.get_by_role("alert")).to_contain_text("1 thing to fix")

    form.context.clear_cookies(name="sessionid")
    fixed = manifest(f"Fixed {seed}", license="MIT")
    choose(form, {"pet.json": fixed})
    expect(form.get_by_text("You are signed out")).to_be_visible()
    form.locator("main [name=login]").fill(f"{handle}@example.com")
    form.locator("main [name=password]").fill(PASSWORD)
    form.locator("main [name=password]").press("Enter")

    expect(form.locator(".draft-hero h2")).to_have_text(f"Fixed {seed}")
    expect_declared(form, fixed, sheet(seed))
    form.get_by_role("button", name="Submit pet").click()
    expect(form.locator(".submission")).to_contain_text("Published")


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
