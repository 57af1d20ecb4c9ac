"""An artist reads findings in their own language, and a program reads them in English."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from harness.packages import package_files, sheet_image
from pets.format import Options, validate_files
from pets.format.animations import cell_box
from pets.format.lettering import drawable
from pets.format.wording import grouped, percentage
from pets.submissions import tokens
from tests.support.strips import png
from tests.support.submitting import send_pet, signed_in, uploads

CHINESE = {"Accept-Language": "zh-CN"}


@pytest.fixture(scope="module")
def with_a_gap():
    image = sheet_image()
    image.paste(0, cell_box(2, 1))
    return {"pet.json": b'{"displayName": "Mochi"}', "spritesheet.png": png(image)}


def test_a_finding_is_in_chinese_on_the_form(alice, with_a_gap):
    response = signed_in(alice).post("/submit", {"files": uploads(with_a_gap)}, headers=CHINESE)
    (finding,) = response.context["errors"]
    assert (finding.code, finding.row, finding.column, finding.state) == ("cell-empty", 2, 1, "running-left")
    assert "第 2 行（running-left）第 1 列只有 0 个可见像素" in response.text
    assert "任何人都可使用，但须注明作者。" in response.text


def test_the_same_finding_is_in_english_through_the_api(alice, client, with_a_gap):
    parts = dict(zip(("manifest", "spritesheet"), uploads(with_a_gap), strict=True))
    headers = CHINESE | {"Authorization": f"Bearer {tokens.issue(alice, 'Script')}"}
    finding = client.post("/api/pets", parts, headers=headers).json()["errors"][0]
    assert finding["code"] == "cell-empty"
    assert finding["message"].startswith("Row 2 (running-left), column 1 has 0 visible pixels;")


def test_no_finding_keeps_the_language_of_an_earlier_request(alice):
    artist = signed_in(alice)
    assert "还没有文件" in artist.post("/submit", headers=CHINESE).text
    assert "No hay archivos" in artist.post("/submit", headers={"Accept-Language": "es"}).text
    assert "There are no files" in artist.post("/submit").text


@pytest.mark.django_db
def test_hatch_names_the_strip_in_chinese(client):
    art = {"name": "Wick", "idle": SimpleUploadedFile("idle.png", b"GIF89a")}
    assert "idle 动画条是 GIF 图片" in client.post("/hatch", art, headers=CHINESE).text


def test_a_publishers_pages_are_in_chinese(alice):
    send_pet(alice, license="MIT")
    tokens.issue(alice, "")
    artist = signed_in(alice)
    for path, words in (
        ("", "已发布"),
        ("/tokens", "未命名"),
        ("/mochi/replace", "替换 Mochi"),
        ("/mochi/withdraw", "撤回 Mochi？"),
    ):
        assert words in artist.get(f"/submissions{path}", headers=CHINESE).text


def test_what_the_json_parser_says_is_translated_too():
    sheet = package_files()["spritesheet.webp"]
    with translation.override("es"):
        (finding,) = validate_files(b'{"a": 1 "b": 2}', sheet, Options()).errors
    assert "se esperaba una coma" in finding.message


def test_spanish_numbers_have_a_decimal_comma():
    with translation.override("es"):
        assert (grouped(1_234_567), percentage(0.975)) == ("1.234.567", "97,5%")
    assert (grouped(1_234_567), percentage(0.975)) == ("1,234,567", "97.5%")


def test_the_fonts_can_draw_the_title_of_a_pet_whose_name_they_cannot():
    with translation.override("zh-hans"):
        assert drawable(translation.gettext("A new challenger")) == "新的挑战者"
