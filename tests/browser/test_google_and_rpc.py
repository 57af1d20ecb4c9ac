"""Signing in with Google, and paying through a Solana node."""

import pytest
from playwright.sync_api import expect

from harness.factories import PASSWORD
from tests.browser.configured import configured_site
from tests.shop.solana_node import SolanaNode
from tests.support.browser import sign_up


@pytest.fixture(scope="module")
def node():
    with SolanaNode() as running:
        yield running


@pytest.fixture(scope="module")
def configured(tmp_path_factory, node):
    with configured_site(tmp_path_factory.mktemp("configured"), node) as site:
        yield site


def continue_with_google(page, email):
    page.get_by_role("button", name="Continue with Google").click()
    expect(page).to_have_title("Choose an account")
    page.get_by_label("Email").fill(email)
    page.get_by_role("button", name="Allow").click()


def test_google_gives_a_wallet_and_starters_once(configured, visit):
    page = visit(configured, "/collection")
    continue_with_google(page, "newt@example.com")
    page.get_by_label("Handle").fill("newt")
    page.get_by_role("button", name="Create account").click()
    expect(page.locator(".collection li")).to_have_count(5)
    page.goto("/wallet")
    address = page.locator("#address").inner_text()

    again = visit(configured, "/wallet")
    continue_with_google(again, "newt@example.com")
    expect(again.locator("#address")).to_have_text(address)
    again.goto("/collection")
    expect(again.locator(".collection li")).to_have_count(5)


def test_google_is_linked_with_the_password_and_unlinked_again(configured, visit):
    handle = sign_up(visit(configured))
    page = visit(configured, "/account")
    continue_with_google(page, f"{handle}@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Link and sign in").click()
    page.get_by_role("button", name="Unlink").click()
    expect(page.get_by_text("Google has been unlinked")).to_be_visible()
    expect(page.locator(".site-account")).to_contain_text(handle)


def test_cancelling_at_google_leads_back(configured, visit):
    page = visit(configured, "/auth")
    page.get_by_role("button", name="Continue with Google").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("h1")).to_have_text("Sign-in cancelled")


def test_a_buyer_waits_out_a_slow_cluster_and_then_sees_the_pet(configured, node, visit):
    page = visit(configured)
    sign_up(page)
    page.goto("/wallet")
    page.get_by_role("button", name="Airdrop").click()
    expect(page.locator(".header-balance")).to_contain_text("1 devnet SOL")
    node.cluster.lands_at_once = False
    page.goto("/shop")
    page.get_by_role("button", name="Buy an egg").click()
    expect(page.locator("h1")).to_have_text("Waiting for the network")
    with node.lock:
        node.cluster.land()
    expect(page.get_by_role("button", name="Fight with it")).to_be_visible()
    expect(page.locator("#signature")).to_have_text(list(node.cluster.landed)[-1])
    assert "hush-hush" not in configured.output
