import random
import secrets
import zipfile

from playwright.sync_api import expect

from harness.packages import encode, manifest, sheet_image, zip_of
from tests.support.browser import sign_up


def test_a_half_size_pet_in_a_zip_too_large_to_upload_is_repaired_and_published(site, visit):
    seed = secrets.randbelow(2**24)  # the site is shared, and refuses a sheet that it already has
    files = {
        "v1:final/pet.json": manifest(f"Small {seed}", license="CC0-1.0"),
        "v1:final/spritesheet.webp": encode(sheet_image(seed).reduce(2)),
        "v1:final/preview.gif": random.Random(0).randbytes(22 * 2**20),
    }
    page = visit(site)
    sign_up(page, "artist")
    page.goto("/submit")
    upload = {"name": "pet.zip", "mimeType": "application/zip", "buffer": zip_of(files, zipfile.ZIP_STORED)}
    page.locator("#files").set_input_files(upload)
    expect(page.locator("#preview")).to_contain_text("was 768×936, so it was scaled")
    page.get_by_role("button", name="Submit pet").click()
    expect(page.locator(".submission")).to_contain_text("Published")
