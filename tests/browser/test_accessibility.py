"""Every page, in each of its main states: axe-core, no sideways scroll, no motion, a clean console."""

import re
import secrets
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from harness.packages import package_zip, sheet_image
from harness.waiting import wait_for
from tests.browser.auditing import Audit, route_names
from tests.browser.configured import configured_site
from tests.browser.game.test_dropped_pet import choose
from tests.browser.game.test_lesson import PUPIL, finish_lesson
from tests.browser.game.test_practice import HURRY
from tests.shop.solana_node import SolanaNode
from tests.support.browser import sign_up
from tests.support.fighting import SMALL, open_room, start_round
from tests.support.strips import exact_strips

# Data, files, fragments, redirects and what only takes a POST.
NOT_PAGES = """
    favicon livez healthz metrics docs_stats google_callback choose_fighter claim_pets shop:check shop:faucet
    arena:public_rooms arena:join arena:pet_choices arena:sign_up
    pets:like pets:download pets:manifest pets:sheet pets:preview pets:poster
    pets:share pets:sprites_css pets:media hatching:guide hatching:spritesheet hatching:contact_sheet
    hatching:download submissions:animated submissions:marked submissions:revoke_token
    api:openapi-json api:api-root api:*_pet api:list_pets moderation:admin/* admin:pets_mirrorrun_sync
    admin:moderation_report_sheet chat:report google_unlink github_unlink github_callback api:get_*
    arena:invite_qr_code arena:invite_preview arena:replay_preview mastery:earned
    api:list_tournaments tournaments:watch tournaments:enter tournaments:choose_pet tournaments:withdraw
    tournaments:report tournaments:start tournaments:remove tournaments:repeat tournaments:cancel
    brains:guide brains:skill brains:source brains:change brains:fight api:submit_brain api:run_brain_test
    inbox:unread solo:start_run solo:run
    tournaments:report_line tournaments:calendar tournaments:qr_code tournaments:preview
    tournaments:again tournaments:end_league api:*_tournament api:list_own_tournaments community:*
    set_language words tv:*_now tv:site_qr_code tv:ladder pet_card player_card brain_card llms
"""
# Django's stock admin pages, and those of models that moderators cannot open.
NOT_OURS = """
    admin:log* admin:password_change* admin:autocomplete admin:jsi18n admin:view_on_site admin:app_list
    admin:*_add admin:*_delete admin:*_history admin:<path:object_id>/ admin:(?P<url>* admin:auth_*
    admin:account_* admin:socialaccount_* admin:shop_* admin:accounts_wallet_* admin:community_*
    admin:announcements_*
"""
COVERED = {}


def covers(routes):
    """Names the routes that a test audits. The `audit` fixture holds it to its word."""

    def register(test):
        COVERED[test.__name__] = set(routes.split())
        return test

    return register


@pytest.fixture
def audit(request):
    audit = Audit()
    yield audit
    assert not audit.faults, "\n".join(audit.faults)
    assert COVERED[request.node.name] - audit.routes == set()


@pytest.fixture
def page(site, visit):
    return visit(site, reduced_motion="reduce")


def press(page, name, role="button"):
    """Follow a link or send a form, and wait for the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def upload(page, archive):
    page.locator("#files").set_input_files(
        {"name": "pet.zip", "mimeType": "application/zip", "buffer": archive}
    )


def test_every_route_is_audited_or_known_not_to_be_a_page():
    excused = (NOT_PAGES + NOT_OURS).split()
    pages = {name for name in route_names() if not any(fnmatch(name, each) for each in excused)}
    assert pages == set().union(*COVERED.values())


def test_the_audit_notices_each_kind_of_fault(chromium):
    page, audit = chromium.new_page(), Audit()
    page.set_content("<p style='width: 500px'>wide</p><button></button>")
    page.evaluate("void document.body.animate({translate: ['0', '1px']}, {duration: 99, iterations: 1e9})")
    audit(page)
    page.close()
    for fault in ("button-name", "scrolls sideways", "a script animates"):
        assert any(fault in each for each in audit.faults)


@covers("google_login google_link github_login github_link socialaccount_signup account_set_password")
def test_a_site_with_google_and_a_solana_node(tmp_path, visit, audit):
    with SolanaNode() as node, configured_site(tmp_path, node) as site:
        page = visit(site, reduced_motion="reduce")
        audit.pages(page, "/auth/google", "/auth/github", "/auth?google")
        press(page, "Continue with Google")
        page.get_by_label("Email").fill("newt@example.com")
        press(page, "Allow")
        audit(page)
        page.get_by_label("Handle").fill("newt")
        press(page, "Create account")
        audit.pages(page, "/account/password/set", "/wallet?node")
        handle, page = sign_up(visit(site)), visit(site, reduced_motion="reduce")
        for provider in ("Google", "GitHub"):
            page.goto("/auth")
            press(page, f"Continue with {provider}")
            page.get_by_label("Email").fill(f"{handle}@example.com")
            press(page, "Allow")
            audit(page)


@covers("home docs pets:catalogue pets:pet moderation:report arena:lobby arena:leaderboard api:openapi-view")
def test_what_a_visitor_can_browse(page, audit):
    audit.pages(page, "/", "/docs", "/docs?likes=-1", "/play", "/shop?visitor", "/leaderboard")
    audit.pages(page, "/nowhere", "/play/join?code=oops", status=404)
    audit.pages(page, "/pets?q=nothing-is-called-this", "/pets")
    pet = page.locator("a.pet-card").first.get_attribute("href")
    audit.pages(page, pet, f"{pet}/report")
    page.goto("/api/docs")
    page.locator(".opblock-summary-control", has_text="List pets").click()
    expect(page.locator(".responses-table").first).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("totalPages")
    audit(page, "tried")


@covers("""
    account_login account_signup account_inactive account_email_verification_sent account_confirm_email
    account_reset_password account_reset_password_done account_reset_password_from_key account_logout
    account_reset_password_from_key_done socialaccount_login_cancelled socialaccount_login_error
    account account_email account_change_password account_delete
""")
def test_signing_in_and_the_account(site, page, audit):
    audit.pages(
        page, "/auth/suspended", "/auth/verify", "/auth/verify/stale", "/auth/reset", "/auth/reset/sent"
    )
    audit.pages(page, "/auth/reset/done", "/auth/reset/1-stale", "/auth/google/cancelled")
    audit.pages(page, "/auth/google/failed", status=401)
    audit.pages(page, "/auth", "/auth/signup")
    for name, value in {"username": "a b", "email": "a@example.com", "password1": "password"}.items():
        page.locator(f"main [name={name}]").fill(value)
    press(page, "Create account")
    expect(page.locator(".errorlist").first).to_be_visible()
    audit(page, "refused")

    handle = sign_up(page, "W" * 16)
    audit(page, "welcome")
    audit.pages(page, "/account", "/account/email", "/account/password", "/account/delete", "/auth/signout")
    page.locator(".site-account summary").click()
    audit(page, "menu")
    press(page, "Sign out")
    page.goto("/auth/reset")
    page.get_by_label("Email").fill(f"{handle}@example.com")
    press(page, "Send the link")
    audit.pages(page, wait_for(lambda: re.search(rf"password for {handle} .*\s+(http\S+)", site.output))[1])


@covers("shop:shop shop:receipt shop:receipts shop:wallet collection")
def test_buying_and_collecting(page, audit):
    sign_up(page)
    audit.pages(page, "/shop/receipts?none", "/shop")
    press(page, "Buy an egg")
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    audit(page)
    audit.pages(page, "/shop/receipts", "/wallet", "/collection?q=nothing-is-called-this", "/collection")
    audit.pages(page, "/play?player")
    audit.pages(page, "/admin/login/", status=403)


@covers("rankings:week rankings:season rankings:rating rankings:seasons rankings:archive")
def test_the_boards_and_a_rated_profile(site, page, audit):
    handle = sign_up(page)
    pet = site.python(f"from tests.support.rankings import make_history; result = make_history({handle!r})")
    site.python(
        f"from tests.support.mastery import fight; fight(User.objects.get(handle={handle!r}), 2, ticks=600)"
    )
    boards = (f"/leaderboard/{name}" for name in ("week", "season", "rating", "seasons", "seasons/2020-02"))
    audit.pages(page, *boards, f"/players/{handle}?rated", f"/pets/{pet}?fought")


@covers("solo:gauntlet solo:stage solo:daily solo:past_daily solo:archive")
def test_the_gauntlet_and_the_daily_challenge(page, audit):
    audit.pages(page, "/gauntlet", "/gauntlet/three-am", "/daily", "/daily/archive")
    audit.pages(page, page.locator(".solo-days a").first.get_attribute("href"))
    page.add_init_script(HURRY)
    page.goto("/gauntlet/growth-spurt")
    page.get_by_role("button", name="Fight").click()
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    page.evaluate("hurry = true")
    page.get_by_role("button", name="Try again").click(trial=True, timeout=120_000)
    audit(page, "lost")
    sign_up(page)
    audit.pages(page, "/gauntlet/opening-bell")


@covers("solo:lesson")
def test_the_lesson(page, audit):
    page.goto("/lesson")
    expect(page.get_by_role("heading", name="Move")).to_be_visible()
    audit(page, "prompt")
    page.add_init_script(PUPIL)
    page.reload()
    finish_lesson(page)
    audit(page, "won")


@covers("arena:practice")
def test_practice(page, audit):
    page.add_init_script(HURRY)
    page.goto("/practice?level=hard")
    expect(page.locator("[data-battle]")).to_have_attribute("data-phase", "fight")
    audit(page, "fight")
    page.goto("/practice?level=hard")
    page.get_by_role("button", name="Pause and change the fight").click()
    audit(page, "dialog")
    page.get_by_role("button", name="Back").click()
    page.evaluate("hurry = true")
    page.get_by_role("button", name="Rematch").click(trial=True, timeout=120_000)
    audit(page, "recap")
    choose(page, "cv.pdf", b"%PDF")
    page.get_by_text("Where does Codex keep").click()
    audit(page, "refused file")
    choose(page, "pet.zip", package_zip())
    page.wait_for_url("**/practice?*_dropped*")
    page.locator("[data-battle][data-phase]").wait_for()
    page.locator("[data-open-settings]").first.dispatch_event("click")
    audit(page, "dropped pet")


@covers("arena:room arena:replay player")
def test_a_room_from_its_lobby_to_the_replay(site, visit, page, audit):
    handle = sign_up(page)
    code = open_room(page, "public")
    audit(page, "alone")
    page.get_by_role("button", name="Warm up while you wait").click()
    expect(page.locator("[data-warm-up-score]")).to_contain_text("Easy bot")
    audit(page, "warming up")
    page.get_by_role("button", name="Back to the room").click()
    rival = visit(site, "/play", **SMALL)
    audit(rival, "rooms")
    rival.goto(f"/play/{code}")
    expect(rival.locator("[data-watching]")).to_have_text("1 watching")
    audit(rival, "watching")
    rival.get_by_role("button", name="Just watch").click()
    expect(rival.locator("[data-status]")).to_contain_text("watching")
    audit(rival, "visitor")
    audit(page, "watched")
    rival.set_viewport_size(SMALL["viewport"])
    sign_up(rival, "rival", f"/auth/signup?next=/play/{code}")
    start_round(page, rival)
    audit(page, "fight")
    rival.get_by_role("link", name="Leave the room").click()
    rival.get_by_role("link", name="Leave and lose").click()
    expect(page.locator("[data-replay]")).to_have_attribute("href", re.compile("/rounds/"))
    page.get_by_role("button", name="Back to the room").click(trial=True)
    expect(page.locator("[data-recap]")).to_have_attribute("data-pays", "")
    audit(page, "recap")
    replay = page.locator("[data-replay]").get_attribute("href")
    page.get_by_role("button", name="Back to the room").click()
    expect(page.locator("[data-scoreboard]")).to_be_visible()
    audit(page, "scoreboard")
    audit.pages(page, replay)
    audit.pages(page, f"/players/{handle}", "/leaderboard?ranked", "/?ranked")


@covers("hatching:hatch")
def test_hatching(page, audit):
    audit.pages(page, "/hatch")
    page.locator("#concept [name=name]").fill("Wick")
    page.get_by_label("Concept", exact=True).fill("a sleepy moth")
    page.get_by_role("button", name="Write prompts").click()
    expect(page.locator(".prompts li").first).to_be_visible()
    audit(page, "prompts")
    strips = exact_strips(sheet_image())
    for state, outcome in (("refused", strips | {"idle": b"x"}), ("hatched", strips)):
        page.locator("#drop input").set_input_files(
            [
                {"name": f"{name}.png", "mimeType": "image/png", "buffer": data}
                for name, data in outcome.items()
            ]
        )
        page.get_by_role("button", name="Hatch it").click()
        expect(
            page.locator("[aria-invalid=true]" if state == "refused" else "#check .sprite").first
        ).to_be_attached()
        audit(page, state)


@covers("submissions:submit submissions:mine submissions:replace submissions:withdraw submissions:tokens")
def test_submitting(page, audit):
    seed = secrets.randbelow(2**24)
    sign_up(page, "artist")
    audit.pages(page, "/submissions?none", "/submit")
    upload(page, package_zip(seed, "<b>Bold</b>", license="mine"))
    expect(page.get_by_role("alert")).to_be_visible()
    audit(page, "refused")
    upload(page, package_zip(seed, f"Draft {seed}", mood="sleepy"))
    expect(page.locator("#outcome")).to_contain_text("until a moderator approves")
    audit(page, "preview")
    press(page, "Submit pet")
    audit(page)
    own = f"/submissions/draft-{seed}"
    audit.pages(page, f"/pets/draft-{seed}", f"{own}/replace", f"{own}/withdraw", "/submissions/tokens")
    page.get_by_label("What is it for?").fill("My laptop")
    press(page, "Create token")
    audit(page, "created")


@covers("tournaments:list tournaments:create tournaments:page tournaments:edit inbox:inbox")
def test_tournaments(site, page, audit):
    handle = sign_up(page, "organiser")
    coming, running, finished, room = site.python(f"""
        from tests.support import rooms
        from tests.support.tournaments import fight, make_tournament, open_matches, play_out, started
        user = User.objects.get(handle={handle!r})
        made = [make_tournament(user, [user]), started(user, 6), started(user, 4, played_as="heats")]
        fight(open_matches(made[1])[0])
        play_out(made[2])
        Tournament.objects.filter(pk=made[1].pk).update(name="W" * 60, wait=10 * made[1].wait)
        Connection.objects.filter(process=rooms.PROCESS).delete()
        result = [each.get_absolute_url() for each in (*made, open_matches(made[1])[0].room)]
    """)
    audit.pages(
        page, "/tournaments", "/tournaments/new", "/inbox", f"{coming}/edit", coming, finished, running
    )
    page.get_by_role("button", name="Fix a match or an entry").click()
    audit(page, "editing")
    page.goto(room)
    expect(page.locator("[data-status]")).to_contain_text("Waiting for")
    audit(page, "reserved")


@covers("brains:ladder brains:brain brains:editor")
def test_brains(page, audit):
    audit.pages(page, "/brains", "/brains/reader")
    page.goto("/brains/editor")
    expect(page.locator(".small-ring .fighter")).to_have_count(2)
    audit(page)


LISTS = """
    pets_pet accounts_user moderation_report moderation_auditentry
    pets_blockedsheet pets_mirrorrun pets_skippedpet arena_round chat_chatreport
    tournaments_tournament tournaments_namereport brains_brain
"""
DECISIONS = {
    "pets_pet": ("approve", "reject", "take_down", "restore"),
    "moderation_report": ("uphold", "dismiss"),
    "accounts_user": ("suspend", "reinstate", "void-wins", "silence", "lift-silence", "clear-name"),
    "chat_chatreport": ("uphold", "dismiss"),
    "arena_round": ("void",),
    "brains_brain": ("take_down", "restore"),
    "tournaments_tournament": ("hide", "show"),
    "tournaments_namereport": ("uphold", "dismiss"),
}


@covers(
    "admin:index admin:arena_player_changelist "
    + " ".join(f"admin:{model}_changelist admin:{model}_change" for model in LISTS.split())
    + "".join(f" admin:{model}_{name}" for model, names in DECISIONS.items() for name in names)
)
def test_moderating(site, page, audit):
    handle, seed = sign_up(page, "mod"), secrets.randbelow(2**24)
    rows = site.python(f"""
        from chat import lines
        from chat.reports import file_report, token_for
        from moderation import moderators, reports
        chat = lines.Chat("test-{seed}", "Room TEST")
        from harness.factories import store_pet
        user = User.objects.get(handle={handle!r})
        moderators.appoint(user)
        pet = store_pet({seed}, "Queued {seed}", status="pending_review", license="", publisher=user)
        Report.objects.create(pet=pet, kind="copied", details="I drew this.", pixel_hash=pet.pixel_hash)
        from tests.support.tournaments import make_tournament
        from tests.support.brains import IDLER
        brain = Brain.objects.create(owner=user, copy=user.collection.first(), is_open=True)
        brain.version = brain.versions.create(number=1, source=IDLER, rules=3, is_settled=True)
        brain.save()
        made = [
            brain,
            tournament := make_tournament(user, public=False),
            NameReport.objects.create(tournament=tournament, name="w" * 60),
            BlockedSheet.objects.create(pixel_hash="{seed}"),
            MirrorRun.objects.create(outcome="failed", errors=["The feed timed out."]),
            SkippedPet.objects.create(upstream_id="broken-{seed}", reason="Its sheet is cut short."),
            Round.objects.create(rules=1, status="judged"),
            file_report(token_for(chat, lines.add(chat, user.pk, user.handle, "w" * 200)), None),
        ]
        made += [user, pet, pet.reports.get(), AuditEntry.objects.latest("pk")]
        result = {{row._meta.label_lower.replace(".", "_"): row.pk for row in made}}
    """)
    audit.pages(page, "/admin/", "/admin/arena/player/")
    for model in LISTS.split():
        folder = f"/admin/{model.replace('_', '/')}"
        audit.pages(page, f"{folder}/", f"{folder}/{rows[model]}/change/")
        audit.pages(page, *(f"{folder}/{name}/?ids={rows[model]}" for name in DECISIONS.get(model, ())))


@covers("""
    tv:site tv:room tv:tournament tournaments:league handed_password
    admin:accounts_user_reset_link admin:pets_pet_give admin:pets_pet_set_author
""")
def test_a_game_night_and_a_handed_password(site, page, audit):
    handle = sign_up(page, "host")
    swiss, league, room, account = site.python(f"""
        from tests.support import rooms
        from tests.support.tournaments import play_out, started
        from tournaments.organising import run_again
        User.objects.filter(handle={handle!r}).update(is_staff=True, is_superuser=True)
        user = User.objects.get(handle={handle!r})
        made = started(user, 4, played_as="swiss", public=False)
        play_out(made)
        paths = [each.get_absolute_url() for each in (made, run_again(made.pk, user).league, rooms.room_of(user))]
        Connection.objects.filter(process=rooms.PROCESS).delete()
        result = [*paths, user.pk]
    """)
    audit.pages(
        page, swiss, league, "/tv", f"{room}/tv", f"{swiss}/tv", f"/admin/accounts/user/{account}/reset-link/"
    )
    press(page, "Make the link")
    link = page.locator(".to-copy").inner_text()
    audit.pages(page, "/admin/pets/pet/give/?ids=1", "/admin/pets/pet/set_author/?ids=1", link)
