import pytest
from playwright.sync_api import expect

from pets.stats import STAT_NAMES, compute_stats


def shows(page, stats):
    expect(page.locator("[data-stat]")).to_have_text([str(getattr(stats, name)) for name in STAT_NAMES])


@pytest.mark.parametrize("scripted", [True, False], ids=["live", "without JavaScript"])
def test_the_calculator_follows_what_is_typed(site, visit, scripted):
    page = visit(site, "/docs", java_script_enabled=scripted, reduced_motion="reduce")
    for name, value in {"name": "Bo", "id": "bo", "likes": "3", "downloads": "20", "views": "11"}.items():
        page.locator(f"#calculator [name={name}]").fill(value)
    if not scripted:
        page.get_by_role("button", name="Work it out").click()
    shows(page, compute_stats("bo", "Bo", likes=3, downloads=20, views=11))


def test_the_calculator_recovers_from_a_bad_number_and_a_lost_connection(site, visit):
    page = visit(site, "/docs", reduced_motion="reduce")
    likes, result = page.get_by_label("Likes"), page.locator("[data-result]")
    likes.fill("-1")
    expect(result).to_contain_text("Likes:")
    expect(likes).to_have_attribute("aria-invalid", "true")
    page.context.set_offline(True)
    likes.fill("1")
    expect(result).to_contain_text("try again")
    page.context.set_offline(False)
    example = page.locator("[data-example]").last
    example.click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(example.get_attribute("title"))
    expect(page.locator("[data-stat]")).to_have_count(4)
