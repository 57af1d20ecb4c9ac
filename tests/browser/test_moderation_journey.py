"""An unlicensed pet, from upload to takedown, and what a stranger can reach at each step."""

import re
import secrets

from playwright.sync_api import expect

from harness.packages import package_zip
from harness.waiting import wait_for
from tests.support.browser import on_both_screens, sign_up


def upload(page, archive):
    page.goto("/submit")
    page.locator("#files").set_input_files(
        {"name": "pet.zip", "mimeType": "application/zip", "buffer": archive}
    )


def addresses_of(site, slug):
    files = site.python(f"""
        pet = Pet.objects.get(slug={slug!r})
        result = [pet.sheet_url, pet.strip_url, pet.battle_sheet_url]
    """)
    ends = ["", "/report", "/download", "/pet.json", "/spritesheet.webp", "/preview.png", "/poster.webp"]
    pages = [f"/pets/{slug}{end}" for end in ends]
    return [*pages, f"/share/{slug}", f"/api/pets/{slug}", f"/api/pets/{slug}/download", *files]


def reach(visitor, addresses, slug):
    """Every distinct answer: each address's status, and whether each listing has the pet."""
    statuses = {visitor.request.get(address).status for address in addresses}
    listings = ["/pets?sort=new", f"/pets?q={slug}", "/api/pets?sort=new", f"/api/pets?q={slug}"]
    return statuses | {
        "listed" if f"pets/{slug}" in visitor.request.get(each).text() else "unlisted" for each in listings
    }


@on_both_screens
def test_an_unlicensed_pet_goes_through_the_queue_to_the_catalogue_and_is_taken_down(site, visit, screen):
    seed = secrets.randbelow(2**24)
    name, slug = f"Wanderer {seed}", f"wanderer-{seed}"
    moderator = visit(site, **screen)
    # Four pages of animated pets would take most of a small machine.
    artist, stranger, player = (visit(site, reduced_motion="reduce", **screen) for _ in range(3))
    artist_handle, player_handle = sign_up(artist, "artist"), sign_up(player)
    site.manage("make_moderator", sign_up(moderator, "mod"))

    upload(artist, package_zip(seed, name, mood="sleepy"))
    expect(artist.locator("#outcome")).to_contain_text("until a moderator approves")
    preview = artist.locator(".draft-pet").get_attribute("data-picture")
    assert stranger.request.get(preview, max_redirects=0).status == 302
    assert player.request.get(preview).status == 404
    artist.get_by_role("button", name="Submit pet").click()
    expect(artist.locator(".submission")).to_contain_text("Pending review")

    addresses = addresses_of(site, slug)
    assert reach(stranger, addresses, slug) == reach(player, addresses, slug) == {404, "unlisted"}
    assert reach(artist, addresses[-3:], slug) == reach(moderator, addresses[-3:], slug) == {200, "unlisted"}

    moderator.goto("/admin/")
    moderator.get_by_role("link", name="Pending review").click()
    row = moderator.get_by_role("row").filter(has_text=name)
    expect(row).to_contain_text("1 warning")
    expect(row.locator(".sprite")).to_have_css("animation-name", "sprite-idle")
    row.get_by_role("link", name="Approve").click()
    moderator.get_by_label("Confirmed licence").select_option("CC-BY-4.0")
    moderator.get_by_role("button", name="Approve").click()
    expect(moderator.locator(".messagelist")).to_contain_text(f"Approved: {name}")

    assert reach(stranger, addresses, slug) == {200, "listed"}
    assert stranger.request.get(f"/api/pets/{slug}").json()["pet"]["license"] == "CC-BY-4.0"
    wait_for(lambda: f"{name} is published" in site.output, "the email about the approval")
    copy = site.python(f"""
        owner, pet = User.objects.get(handle={player_handle!r}), Pet.objects.get(slug={slug!r})
        result = OwnedPet.objects.create(owner=owner, pet=pet, rarity="epic").pk
    """)

    stranger.goto(f"/pets/{slug}")
    stranger.get_by_role("link", name="Report").click()
    stranger.get_by_label("It copies someone").check()
    stranger.get_by_label("Tell us more").fill("I drew this in 2019.")
    stranger.get_by_role("button", name="Send report").click()
    expect(stranger.get_by_text("A moderator will look")).to_be_visible()
    assert reach(stranger, addresses, slug) == {200, "listed"}

    moderator.get_by_role("link", name=re.compile("^Reports")).click()
    expect(row).to_contain_text("I drew this in 2019.")
    row.get_by_role("link", name="Take down").click()
    moderator.get_by_label("Reason").fill("Copied from another artist.")
    moderator.get_by_role("button", name="Take down").click()
    expect(moderator.locator(".messagelist")).to_contain_text("Upheld")

    assert reach(stranger, addresses, slug) == reach(player, addresses, slug) == {404, "unlisted"}
    wait_for(lambda: f"{name} was taken down" in site.output, "the email about the takedown")
    assert f"To: {artist_handle}@example.com" in site.output.split(f"{name} was taken down")[1]
    artist.goto("/submissions")
    expect(artist.locator(".submission")).to_contain_text("Copied from another artist.")
    player.goto("/collection")
    expect(player.locator("main")).not_to_contain_text(name)
    assert site.python(f"result = OwnedPet.objects.playable().get(pk={copy}).rarity") == "epic"
    upload(player, package_zip(seed, "Another name", license="MIT"))
    expect(player.get_by_role("alert")).to_contain_text("taken down")
    moderator.goto(f"/admin/moderation/auditentry/?q={slug}")
    expect(moderator.locator("td.field-action")).to_have_text(["Taken down", "Approved"])
