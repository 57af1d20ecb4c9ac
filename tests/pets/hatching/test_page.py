import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from harness.packages import sheet_image
from pets.format import Options, validate_zip
from pets.format.animations import STATES, cell_box
from tests.support.strips import exact_strips, png

pytestmark = pytest.mark.django_db
STRIPS = exact_strips(sheet_image())


def post(client, pictures, **fields):
    files = {name: SimpleUploadedFile(f"{name}.png", data) for name, data in pictures.items()}
    return client.post("/hatch", {"name": "Wick", **files, **fields}, follow=True)


def test_the_page_is_open_to_all_and_states_its_limits(client):
    page = client.get("/hatch").text
    assert "10 MiB and 16 megapixels" in page
    assert "20 hatches in 10 minutes" in page


def test_a_concept_gives_ten_prompts_and_stays_text(client):
    page = client.get("/hatch", {"name": "Wick", "concept": "a <moth>"}).text
    assert page.count("Wick, a &lt;moth&gt;") == 10
    assert "<moth>" not in page


def test_a_concept_with_nothing_in_it_is_refused(client):
    assert "The concept has 0 characters" in client.get("/hatch", {"concept": "\u200b"}).text


def test_each_row_has_a_guide_of_its_exact_size(client):
    assert Image.open(io.BytesIO(client.get("/hatch/guides/waving.png").content)).size == (768, 208)
    assert client.get("/hatch/guides/dancing.png").status_code == 404


def test_strips_hatch_into_a_preview_and_a_zip_with_no_account(client):
    page = post(client, STRIPS, description="A moth.").text
    assert "Wick has hatched" in page
    assert all(f'class="sprite" data-state="{state}"' in page for state in STATES)
    download = client.get("/hatch/download")
    assert download["Content-Disposition"] == 'attachment; filename="wick.codex-pet.zip"'
    package = validate_zip(download.content, Options(strict=True)).package
    assert package.metadata.description == "A moth."
    assert package.sheet.image.tobytes() == sheet_image().tobytes()
    assert client.get("/hatch/spritesheet.webp").content == package.sheet.webp
    assert client.get("/hatch/contact-sheet.webp").content[8:12] == b"WEBP"


def test_a_version_2_sheet_is_previewed_with_eleven_rows(client):
    assert "--rows: 11" in post(client, {"sheet": png(sheet_image(version=2))}).text


def test_a_hatched_pet_is_private_to_its_browser(client):
    post(client, STRIPS)
    for path in "download", "spritesheet.webp", "contact-sheet.webp":
        assert Client().get(f"/hatch/{path}").status_code == 404


def test_problems_come_together_and_keep_what_was_typed(client):
    pictures = STRIPS | {"idle": STRIPS["waving"], "failed": b"", "review": bytes(10 * 2**20 + 1)}
    response = post(client, pictures, description="see www.example.com")
    assert response.status_code == 400
    for words in (
        "idle strip has 4 frames; it needs 6",
        "failed strip is empty",
        "review strip is over the limit of 10 MiB",
        "contains a URL",
        'value="see www.example.com"',
    ):
        assert words in response.text


def test_a_bad_cell_is_marked_and_the_last_good_pet_is_kept(client):
    post(client, STRIPS)
    image = sheet_image()
    image.paste(0, cell_box(2, 1))
    page = post(client, {"sheet": png(image)}, name="Other").text
    assert "Row 2 (running-left), column 1" in page
    assert "data:image/webp;base64," in page
    assert "Wick has hatched" in client.get("/hatch").text


@pytest.mark.parametrize(
    ("pictures", "words"), [({}, "no art yet"), ({"sheet": b"x", "idle": b"x"}, "both strips")]
)
def test_it_takes_strips_or_a_sheet(client, pictures, words):
    assert words in post(client, pictures).text


def test_hatching_is_rate_limited(client):
    assert {post(client, {"sheet": b"x"}).status_code for _ in range(20)} == {400}
    response = post(client, STRIPS)
    assert response.status_code == 429
    assert "Too many hatches" in response.text
