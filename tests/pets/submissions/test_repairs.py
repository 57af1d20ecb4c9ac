from harness.packages import manifest
from pets.files import read_file
from pets.format import Options, validate_files
from pets.models import Pet
from tests.support.sheets import mini_sheet
from tests.support.submitting import post_files, signed_in


def test_a_repaired_sheet_is_previewed_with_its_notes_and_stored_whole(alice):
    artist = signed_in(alice)
    files = {"pet.json": manifest(license="CC0-1.0"), "spritesheet.webp": mini_sheet()}
    preview = post_files(artist, files, preview="1")
    assert "was 384×576, in 6 columns and 9 rows" in preview.text
    assert "Row 5 (failed), columns 6 and 7 are not drawn" in preview.text
    key = preview.context["draft"].key
    for picture in "animated", "marked":
        assert artist.get(f"/submit/{key}/{picture}.webp")["Content-Type"] == "image/webp"

    assert "was 384×576" in artist.post("/submit", {"draft": key}, follow=True).text
    assert validate_files(
        manifest(), read_file(Pet.objects.public().get().sheet.name), Options(strict=True)
    ).ok
