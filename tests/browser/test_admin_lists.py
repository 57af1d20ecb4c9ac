import secrets

from playwright.sync_api import expect

from tests.support.browser import PHONE, sign_up

SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("#content div")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== "hidden")
  .map((each) => each.className || each.id || each.tagName)"""


def test_no_admin_list_scrolls_sideways_on_a_phone(site, visit):
    page, word = visit(site, reduced_motion="reduce", **PHONE), secrets.token_hex(40)
    handle = sign_up(page, "boss")
    run = site.python(f"""
        from moderation.reports import file_report
        User.objects.filter(handle={handle!r}).update(is_staff=True, is_superuser=True)
        file_report(Pet.objects.public().first(), kind="abuse", details={word!r})
        run = MirrorRun.objects.create(outcome="failed", errors=[{word!r}])
        SkippedPet.objects.create(upstream_id={word!r}, reason={word!r}, sheet_url={word!r}, run=run)
        result = run.pk
    """)
    page.goto("/admin/")
    lists = page.locator(".app-list th a").evaluate_all("(links) => links.map((link) => link.pathname)")
    assert "/admin/moderation/report/" in lists
    for path in (*lists, f"/admin/pets/mirrorrun/{run}/change/"):
        page.goto(path)
        assert page.evaluate(SIDEWAYS) == [], path
        assert page.evaluate("innerWidth") == 360, path

    page.goto(f"/admin/moderation/report/?q={word}")
    dismiss = page.get_by_role("link", name="Dismiss Report")
    assert dismiss.bounding_box()["height"] >= 44
    dismiss.click()
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".messagelist")).to_contain_text("Dismissed")
