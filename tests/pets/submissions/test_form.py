import pytest
from PIL import Image

from harness.factories import store_pet
from harness.packages import encode, manifest, package_files, package_zip, sheet, sheet_image
from pets.format import sha256
from pets.format.animations import cell_box
from pets.format.limits import MAX_SHEET_BYTES
from pets.models import BlockedSheet, Draft, Pet
from pets.submissions import publishing
from tests.support.submitting import error_codes, post_files, send_pet, signed_in


@pytest.fixture
def artist(alice):
    return signed_in(alice)


@pytest.mark.parametrize("path", ["/submit", "/submissions", "/submissions/tokens", "/submissions/x/replace"])
def test_publishing_needs_an_account(client, db, path):
    assert client.get(path).url == f"/auth?next={path}"


@pytest.mark.parametrize(
    ("licence", "status"),
    [
        ("CC0-1.0", "published"),
        ("CC-BY-4.0", "published"),
        ("CC-BY-SA-4.0", "published"),
        ("MIT", "published"),
        ("Custom-free-use", "published"),
        ("Unknown-private-review", "unknown_provenance"),
        ("", "pending_review"),
    ],
)
def test_the_licence_decides_where_a_pet_goes(alice, licence, status):
    pet = send_pet(alice, license=licence, attribution="Drawn by Alice")
    assert (pet.status, pet.license, pet.publisher, pet.source) == (status, licence, alice, "submission")


def test_an_operator_can_send_everything_to_review(alice, settings):
    settings.REVIEW_ALL_SUBMISSIONS = True
    assert send_pet(alice, license="MIT").status == "pending_review"


def test_made_with_an_image_model_presets_the_licence_and_author(alice):
    preset = send_pet(alice, image_model="on")
    chosen = send_pet(alice, 1, image_model="on", license="MIT", author="Studio A")
    assert (preset.license, preset.author) == ("CC-BY-4.0", "alice")
    assert (chosen.license, chosen.author) == ("MIT", "Studio A")


def test_a_preview_shows_the_stats_the_pet_will_have_and_publishes_nothing(artist, bob):
    send_pet(bob, 1, "Mochi")
    preview = post_files(artist, {"mochi.zip": package_zip(license="MIT")}, preview="1")
    assert Pet.objects.count() == 1
    key = preview.context["draft"].key
    assert artist.get(f"/submit/{key}/animated.webp")["Content-Type"] == "image/webp"

    artist.post("/submit", {"draft": key})

    pet = Pet.objects.get(slug="mochi-2")
    assert (pet.stats, pet.status) == (preview.context["pet"].stats, "published")
    assert not Draft.objects.exists()


def test_errors_come_together_and_keep_the_files_and_what_was_typed(artist):
    image = sheet_image()
    image.paste(0, cell_box(3, 1))
    files = {"pet.json": manifest(description="<script>x</script>"), "sheet.webp": encode(image)}

    refused = post_files(
        artist, files, license="Custom-free-use", author="Ada & <3", manifest_sha256="0" * 64
    )

    assert refused.status_code == 400
    assert set(error_codes(refused)) == {"hash-mismatch", "text-html", "attribution-missing", "cell-empty"}
    assert "<script>x" not in refused.text
    draft = refused.context["draft"]
    for page in (refused, artist.get(draft.get_absolute_url())):
        assert 'value="Ada &amp; &lt;3"' in page.text
        assert 'value="Custom-free-use" checked' in page.text
        assert f"/submit/{draft.key}/marked.webp" in page.text


def test_a_bad_cell_is_marked_on_a_picture(artist, tmp_path):
    image = sheet_image()
    image.paste(0, cell_box(3, 1))
    key = post_files(artist, {"pet.json": manifest(), "s.webp": encode(image)}).context["draft"].key
    (tmp_path / "marked.webp").write_bytes(artist.get(f"/submit/{key}/marked.webp").content)
    red, green, _ = Image.open(tmp_path / "marked.webp").getpixel((150 + 96 + 48, 28 + 3 * 104 + 52))
    assert red > 200 > green


@pytest.mark.parametrize("first", [{"a.zip": package_zip(name="<b>x</b>")}, {"spritesheet.webp": sheet()}])
def test_one_file_corrects_or_completes_the_upload_before_it(artist, first):
    key = post_files(artist, first).context["draft"].key
    assert post_files(artist, {"pet.json": manifest("Fixed")}, draft=key).status_code == 302
    assert Pet.objects.get().name == "Fixed"


def test_declared_hashes_cover_the_files_inside_a_zip_and_are_recorded(artist):
    hashes = [sha256(data) for data in package_files().values()]
    post_files(
        artist, {"a.zip": package_zip()}, manifest_sha256=hashes[0].upper(), spritesheet_sha256=hashes[1]
    )
    sent = Pet.objects.get().submissions.get()
    assert [sent.manifest_sha256, sent.spritesheet_sha256] == hashes


@pytest.mark.parametrize(
    ("files", "fields", "code"),
    [
        ({}, {}, "package-missing"),
        ({"pet.json": manifest()}, {}, "sheet-missing"),
        ({"pet.json": b""}, {}, "file-empty"),
        ({"a.zip": b"not a zip"}, {}, "zip-damaged"),
        ({"a.zip": package_zip(), "b.zip": package_zip(1)}, {}, "too-many-files"),
        ({"a.webp": bytes(MAX_SHEET_BYTES + 1)}, {}, "sheet-too-large"),
        ({"pet.json": manifest(), "a.webp": b"<svg></svg>"}, {}, "sheet-type"),
        (package_files(), {"license": "GPL"}, "field-invalid"),
        (package_files(), {"author": "a\0b"}, "field-invalid"),
        ({}, {"draft": "no\0such"}, "draft-gone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_publishes_nothing(artist, files, fields, code):
    refused = post_files(artist, files, **fields)
    assert (refused.status_code, error_codes(refused)) == (400, [code])
    assert not Pet.objects.exists()


def test_a_re_encoded_sheet_from_the_catalogue_is_recognised_and_linked(artist, bob):
    send_pet(bob, name="Original", license="MIT")
    refused = post_files(artist, {"pet.json": manifest("Copy"), "copy.png": sheet(image_format="PNG")})
    assert error_codes(refused) == ["duplicate"]
    assert 'href="/pets/original"' in refused.text


def test_my_own_hidden_twin_is_offered_for_replacing(artist, alice):
    send_pet(alice, name="Secret")
    refused = post_files(artist, package_files())
    assert error_codes(refused) == ["duplicate"]
    assert "/submissions/secret/replace?draft=" in refused.text


@pytest.mark.parametrize(
    "hidden", [{"status": "rejected"}, {"status": "unknown_provenance"}, {"listed": False}]
)
def test_a_strangers_hidden_twin_is_not_named_and_sends_mine_to_review(artist, alice, hidden):
    store_pet(0, "Secret", **hidden)
    assert "secret" not in post_files(artist, package_files(), preview="1").text.lower()
    assert send_pet(alice, license="MIT").status == "pending_review"


def test_a_blocked_sheet_is_refused(artist, bob):
    BlockedSheet.objects.create(pixel_hash=send_pet(bob).pixel_hash)
    assert error_codes(post_files(artist, package_files(name="Again"))) == ["sheet-blocked"]


def test_past_the_rate_limit_the_upload_is_kept_for_later(artist, alice):
    for _ in range(publishing.SUBMISSIONS.allowed):
        publishing.SUBMISSIONS.spend(alice.pk)
    refused = post_files(artist, package_files(), author="Ada")
    assert refused.status_code == 429
    assert "Too many submissions" in refused.text
    assert refused.context["draft"].key in refused.text
    assert not Pet.objects.exists()


def test_a_sheet_without_a_pet_json_needs_only_a_name(alice):
    client = signed_in(alice)
    page = post_files(client, {"art.webp": sheet(version=2)}, preview="1")
    assert "Name your pet" in page.text
    fields = {"draft": page.context["draft"].key, "license": "MIT"}

    refused = client.post("/submit", fields | {"pet_name": "<b>Zoë</b>"})
    assert error_codes(refused) == ["text-html", "manifest-missing"]
    assert 'value="&lt;b&gt;Zoë&lt;/b&gt;"' in refused.text

    client.post("/submit", fields | {"pet_name": " Zoë "})
    pet = Pet.objects.get()
    assert (pet.slug, pet.name, pet.sheet_version, pet.findings) == ("zoe", "Zoë", 2, [])
