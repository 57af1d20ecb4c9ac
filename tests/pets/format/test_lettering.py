import pytest
from PIL import ImageFont

from harness.packages import sheet_image
from pets.format import link_preview
from pets.format.images import decode
from pets.format.lettering import drawable, runs_of


@pytest.mark.parametrize(
    "name",
    [
        "咕咚",
        "龜與貓",
        "すずらん・ネコ",
        "고양이",
        "Їжачок Ґудзик",
        "Żółć Crème Đặng",
        "Γάτα",
        "แมว",
        "Mochi 猫",
        "قطة صغيرة",
        "بلی ٹوٹو",
        "חתול",
        "बिल्ली",
        "বিড়াল",
        "பூனை",
        "పిల్లి",
        "පූසා",
        "ကြောင်",
        "ឆ្មា",
        "Կատու",
        "ድመት",
        "Cat 🐱\ufe0f 👨\u200d👧 👍🏽 🇯🇵 1\ufe0f\u20e3",
    ],
)
def test_a_name_keeps_every_letter(name):
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Cat \ue000", "Cat"), ("𝓜𝓸𝓬𝓱𝓲", "Mochi"), ("Cat ᏪᏌ", ""), ("a\u0f71", "a"), ("\u200d", "")],
)
def test_what_the_fonts_lack_is_never_drawn_as_a_box(name, shown):
    assert drawable(name) == shown


def test_arabic_is_left_out_where_pillow_would_draw_it_backwards(monkeypatch):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)
    assert (drawable("قطة"), drawable("Кот 猫")) == ("", "Кот 猫")


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("אב🐱גד", ["גד", "🐱", "אב"]),
        ("אב🐱", ["🐱", "אב"]),
        ("אב🐱גד wins", ["גד", "🐱", "אב", " wins"]),
        ("by אב 12, 猫", ["by ", "אב 12", ", ", "猫"]),
        ("a👨\u200d👧1\ufe0f\u20e3", ["a", "👨\u200d👧1\ufe0f\u20e3"]),
    ],
)
def test_a_line_of_several_fonts_is_put_in_reading_order(text, left_to_right):
    assert [run.text for run in runs_of(text)] == left_to_right


def test_names_that_differ_only_outside_ascii_get_different_previews():
    art = sheet_image()
    names = ["", "咕咚", "咚咕", "Кот", "Кит", "Creme", "Crème", "🐱", "🐶", "قطة", "பூனை", "புலி"]
    cards = [decode(link_preview(art, name, f"by {name}")) for name in names]
    for line in (600, 150, 1200, 260), (600, 265, 1200, 320):
        assert len({card.crop(line).tobytes() for card in cards}) == len(names)
