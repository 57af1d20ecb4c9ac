import pytest
from hypothesis import given
from hypothesis import strategies as st

from pets.format import Metadata, clean_text, is_slug, licences, scrub_metadata, scrub_text, slugify
from pets.format.text import find_markup, find_url

PIECES = ["<", ">", "b", "/", "script", "http", "://", "www.", "a.b", "(", ")", " ", "\u202e", "=", "e\u0301"]
tricky_text = st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def test_controls_and_overrides_are_stripped_and_accents_composed():
    assert clean_text(" Cafe\u0301\x00\x1b[32m \u202egnp.exe\r\nnext\ud800 ") == "Café gnp.exe next"


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Pepper | Pepper&Carrot", "pepper-pepper-carrot"),
        ("Crème Brûlée", "creme-brulee"),
        ("Søren’s Straße", "sorens-strasse"),
        ("ＭＯＣＨＩ", "mochi"),
        ("CON", "con-pet"),
        ("咕咚", "pet-0c425886"),
    ],
)
def test_a_name_gets_a_usable_slug(name, slug):
    assert slugify(name) == slug


def test_names_with_little_ascii_do_not_share_a_slug():
    assert slugify("咕咚2") != slugify("鼠标2")


@given(tricky_text)
def test_any_text_gives_a_slug_that_stays_put(text):
    slug = slugify(text)
    assert is_slug(slug)
    assert slugify(slug) == slug


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        ("A <b>bold</b> cat", "A bold cat"),
        ("Cat<script>alert(1)</script>", "Cat"),
        ("By Ann (https://example.com/ann) <3", "By Ann <3"),
        ("By [Ann](https://example.com)", "By Ann"),
        ("来自https://example.com的猫", "来自的猫"),
        ("calls purr() a lot", "calls purr() a lot"),
    ],
)
def test_scrubbing_keeps_the_words(text, scrubbed):
    assert scrub_text(text, 80) == scrubbed


@given(tricky_text, st.integers(1, 40))
def test_scrubbed_text_is_always_acceptable(text, limit):
    scrubbed = scrub_text(text, limit)
    assert len(scrubbed) <= limit
    assert (find_markup(scrubbed), find_url(scrubbed)) == (None, None)
    assert clean_text(scrubbed) == scrubbed


def test_a_feed_row_of_the_wrong_types_still_gives_metadata():
    metadata = scrub_metadata(
        pet_id="otter", name="https://a.example", description=7, tags=[1, "Wet"], licence=[]
    )
    assert metadata == Metadata("otter", "otter", tags=("wet",))


@pytest.mark.parametrize(
    ("spelling", "licence"),
    [
        ("cc by 4.0", licences.CC_BY),
        ("Creative Commons Attribution 4.0 International", licences.CC_BY),
        ("CC_BY_SA_4.0", licences.CC_BY_SA),
        ("The MIT Licence", licences.MIT),
        ("CC0 1.0 Universal", licences.CC0),
        ("custom free use", licences.CUSTOM),
        ("ＭＩＴ", licences.MIT),
        ("CC BY", None),
        ("CC-BY-3.0", None),
        ("CC-BY-NC-4.0", None),
        ("MIT-0", None),
        ("MIT 禁止商用", None),
    ],
)
def test_a_respelt_licence_is_understood_and_a_different_one_is_not(spelling, licence):
    assert licences.find_licence(spelling) == licence


def test_only_a_known_free_licence_publishes():
    assert [each for each in [*licences.LICENCES, ""] if not licences.publishes(each)] == [
        "Unknown-private-review",
        "",
    ]
