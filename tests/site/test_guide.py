import html
import re
from datetime import timedelta

import pytest
from django.utils.html import strip_tags

from arena.arenas import ARENAS
from arena.engine import CURRENT_RULES, facts, load_rules
from arena.scoring import awards
from codexarena import guide
from harness.factories import build_pet
from harness.packages import sheet
from pets.format import validate_path
from pets.moves import MOVES
from pets.stats import STAT_NAMES, Stats, compute_stats, explain_stats
from shop import odds

pytestmark = pytest.mark.django_db


def words(response):
    return " ".join(html.unescape(strip_tags(response.text.replace("><", "> <"))).split())


def calculated(response):
    return Stats(*(int(re.search(rf'data-stat="{name}">(\d+)', response.text)[1]) for name in STAT_NAMES))


def test_it_opens_before_any_pet_has_arrived(client):
    assert calculated(client.get("/docs")) == compute_stats(
        "mochi", "Mochi", likes=12, downloads=4, views=150
    )


def test_the_calculator_starts_from_a_real_pet_and_agrees_with_it(client):
    pet = build_pet("local-slug", name="<b>Wick", upstream_id="wick", upstream_likes=9, local_views=70)
    pet.save()
    page = client.get("/docs")
    assert calculated(page) == pet.stats
    assert "<b>Wick" not in page.text
    example = html.unescape(re.search(r'href="([^"]+)" data-example', page.text)[1])
    assert calculated(client.get(f"/docs{example}")) == pet.stats


@pytest.mark.parametrize("path", ["/docs", "/docs/stats"])
def test_the_calculator_works_out_what_is_typed_and_reads_a_blank_as_none(client, path):
    response = client.get(
        path, {"id": "猫", "name": "小さい猫", "likes": "31", "downloads": "", "views": "7"}
    )
    assert calculated(response) == compute_stats("猫", "小さい猫", likes=31, downloads=0, views=7)


@pytest.mark.parametrize("path", ["/docs", "/docs/stats"])
@pytest.mark.parametrize(
    ("field", "value"), [("likes", "-8"), ("views", "9" * 400), ("downloads", "lots"), ("name", "\0")]
)
def test_the_calculator_names_the_field_that_it_cannot_use(client, path, field, value):
    response = client.get(path, {field: value})
    assert f"<b>{field.title()}:</b>" in response.text
    assert "data-stat=" not in response.text


def test_the_printed_formulas_give_the_real_stats(client):
    printed = re.findall(r"(\d+) \+ (\d+) × (\w+) over \3 \+ (\d+)", words(client.get("/docs")))
    real = {f"{each.unit}s": each for each in explain_stats("", "", likes=17, downloads=17, views=17)}
    assert [unit for _, _, unit, _ in printed] == ["likes", "downloads", "views"]
    for base, most, unit, halfway in printed:
        expected = real[unit].total - real[unit].luck
        assert int(base) + int(most) * 17 / (17 + int(halfway)) == pytest.approx(expected)


def test_its_figures_follow_the_code(client, monkeypatch):
    monkeypatch.setattr(awards, "WIN", 1000)
    monkeypatch.setattr(odds, "PRICE", 70_000_000)
    monkeypatch.setattr(guide, "SEAT_IS_KEPT", timedelta(seconds=45))
    text = words(client.get("/docs"))
    for figure in (
        "Against a person who fought back 1000",
        "a full room pays 1150",
        "An egg costs 0.07 play SOL",
        "kept for 45 seconds",
        "legendary 3% +18",
        "1536 × 1872 pixels",
        "waving row 3",
    ):
        assert figure in text


def test_its_timings_follow_the_rules(client, monkeypatch):
    changes = {"zone_starts": 660, "zone_closed": 3000, "fades_after": 750, "revive": 540, "hammer": 780}
    monkeypatch.setitem(facts(), "timings", facts()["timings"] | changes)
    text = words(client.get("/docs"))
    for figure in (
        "closes in after 11 seconds and is gone at 50",
        "After 12.5 seconds of neither hitting nor chasing",
        "stand beside them for 9 seconds",
        "Hammer For 13 seconds",
    ):
        assert figure in text


def test_it_describes_every_move_arena_and_item(client, settings):
    text = words(client.get("/docs"))
    items = load_rules(CURRENT_RULES, settings.STATIC_DIR).evaluate("rules.ITEMS")
    wanted = [*(move.effect for move in MOVES.values()), *(arena.description for arena in ARENAS.values())]
    assert [each for each in [*wanted, *map(str.title, items)] if str(each) not in text] == []


def test_it_promises_no_free_money_on_a_real_network(client, settings):
    assert "You start with 1 play SOL" in words(client.get("/docs"))
    settings.SOLANA_RPC_URL = "http://127.0.0.1:9"
    text = words(client.get("/docs"))
    assert "play SOL" not in text
    assert "Deposits cannot be withdrawn" in text


def test_its_example_manifest_is_valid(client, tmp_path):
    (tmp_path / "pet.json").write_text(re.search(r'id="manifest">([^<]+)', client.get("/docs").text)[1])
    (tmp_path / "spritesheet.webp").write_bytes(sheet(0))
    assert validate_path(tmp_path).package is not None
