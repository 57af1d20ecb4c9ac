"""What differs from Google: several addresses, a public profile, and no mailbox of its own."""

from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter
from django.contrib.auth import get_user
from django.test import Client

from accounts.closing import suspend
from accounts.models import User
from harness.factories import PASSWORD
from tests.accounts.mail import link_in
from tests.accounts.pages import ask_to_change, is_signed_in, through_github, through_google, verify
from tests.support.community import set_site

LINK, SIGN_UP = "/auth/github/link", "/auth/provider/signup"
NOREPLY = "1+octo@users.noreply.github.com"


@pytest.fixture
def linked(github, client, alice):
    verify(alice)
    through_github(github, client, alice.email)
    client.post(LINK, {"password": PASSWORD})
    return client


def github_lets_in(github, email):
    browser = Client()
    through_github(github, browser, email)
    return is_signed_in(browser)


def test_only_a_provider_with_credentials_is_offered(google, client):
    assert "GitHub" not in client.get("/auth").text
    assert {client.post(f"/auth/github{end}").status_code for end in ("", "/callback", "/link")} == {404}


def test_the_policy_lets_the_button_lead_to_github(db, client):
    real = urlsplit(GitHubOAuth2Adapter.authorize_url)
    targets = client.get("/auth")["Content-Security-Policy"].partition("form-action")[2].partition(";")[0]
    assert f"{real.scheme}://{real.netloc}" in targets.split()


def test_a_newcomer_gets_one_verified_address_and_confirms_it_by_mail(github, client, settings, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    assert "Continue with GitHub" in client.get("/auth").text
    emails = ("typo@example.com", NOREPLY, "Newt@gmail.com")
    answer = through_github(
        github, client, *emails, unverified=emails[:1], public="boss@example.com", back="/play/ABCD"
    )
    assert answer.url == SIGN_UP
    assert 'value="octo"' in client.get(SIGN_UP).text
    assert client.post(SIGN_UP, {"username": "newt", "email": "boss@example.com"}).url == "/auth/verify"
    assert list(EmailAddress.objects.values_list("email", "verified")) == [("newt@gmail.com", False)]
    assert SocialAccount.objects.get().extra_data == {"login": "octo"}
    assert not is_signed_in(client)
    assert client.post(link_in(mailoutbox[0])).url == "/play/ABCD"
    assert get_user(client).email == "newt@gmail.com"
    assert github_lets_in(github, "changed@example.com")


@pytest.mark.parametrize("emails", [[], ["alice@example.com"], [NOREPLY], ["alıce@example.com"]], ids=ascii)
def test_a_public_or_unverified_address_gets_nothing(github, client, alice, emails):
    answer = through_github(github, client, *emails, unverified=[alice.email], public=alice.email)
    assert (answer.status_code, "GitHub" in answer.text) == (403, True)
    assert client.post(LINK, {"password": PASSWORD}).status_code == 200
    assert not is_signed_in(client)
    assert not SocialAccount.objects.exists()


def test_a_public_address_does_not_lead_to_its_account(github, client, alice):
    assert through_github(github, client, "newt@example.com", public=alice.email).url == SIGN_UP


def test_even_a_gmail_address_needs_the_accounts_password(github, client, mailoutbox):
    gina = User.objects.create_user("gina@gmail.com", "gina", PASSWORD)
    verify(gina)
    assert through_github(github, client, "work@example.com", gina.email, back="/play/ABCD").url == LINK
    assert "Link GitHub" in client.post(LINK, {"password": "a guess"}).text
    assert not SocialAccount.objects.exists()
    assert client.post(LINK, {"password": PASSWORD}).url == "/play/ABCD"
    assert get_user(client) == gina
    assert "GitHub account octo can now sign in as gina" in mailoutbox[-1].body


def test_a_mailed_link_joins_an_account_that_has_only_google(github, google, client, mailoutbox):
    through_google(google, first := Client(), "gina@gmail.com")
    first.post(SIGN_UP, {"username": "gina"})
    through_github(github, client, "gina@gmail.com")
    client.post(LINK, {"send_link": ""})
    link = link_in(mailoutbox[-1])
    assert "GitHub was not linked" in Client().post(link).text
    assert "Google was not linked" in client.post(link.replace("github", "google")).text
    client.post(link)
    assert "To unlink Google and GitHub, set a password" in client.get("/account").text


def test_the_owner_of_an_address_shuts_out_whoever_signed_up_with_it(github, google, client):
    through_github(github, stranger := Client(), "gina@gmail.com")
    stranger.post(SIGN_UP, {"username": "gina"})
    assert is_signed_in(stranger)
    through_google(google, client, "gina@gmail.com")
    assert (is_signed_in(client), is_signed_in(stranger)) == (True, False)
    assert not github_lets_in(github, "gina@gmail.com")


def test_unlinking_shuts_out_github_and_leaves_google(github, google, linked, alice, mailoutbox):
    through_github(github, elsewhere := Client(), alice.email)
    assert 'action="/account/github/unlink"' in linked.get("/account").text
    page = linked.post("/account/github/unlink", {"identity": SocialAccount.objects.get().pk}, follow=True)
    assert "GitHub has been unlinked" in page.text
    assert "GitHub was unlinked" in mailoutbox[-1].subject
    assert (is_signed_in(linked), is_signed_in(elsewhere)) == (True, False)
    assert not github_lets_in(github, alice.email)
    through_google(google, elsewhere, alice.email, hd="example.com")
    assert is_signed_in(elsewhere)


def test_changing_the_email_unlinks_github(github, linked, alice, mailoutbox):
    ask_to_change(linked, "new@example.com")
    assert "GitHub has been unlinked" in linked.post(link_in(mailoutbox[-1]), follow=True).text
    assert not github_lets_in(github, "alice@example.com")


def test_a_suspended_account_stays_shut(github, client, alice):
    suspend(alice)
    assert through_github(github, client, alice.email).url == "/auth/suspended"


def test_a_refused_code_gets_the_sites_own_page(github, client):
    callback = github.allow(urlsplit(client.post("/auth/github").url).query, "newt@example.com")
    github.codes.clear()
    assert "GitHub sign-in failed" in client.get(callback).text


def test_a_members_only_site_lets_a_member_link_and_no_stranger_join(github, client, alice):
    set_site(members_only=True)
    assert "You need an invite" in through_github(github, client, "newt@example.com").text
    through_github(github, client, alice.email)
    client.post(LINK, {"password": PASSWORD})
    assert get_user(client) == alice


def test_an_address_at_the_members_domain_counts_once_it_is_confirmed_by_mail(github, client, mailoutbox):
    set_site(members_only=True, email_domains="example.org")
    emails = ("newt@example.com", "newt@example.org")
    through_github(github, client, *emails, unverified=emails[1:], public=emails[1])
    assert "use an address at example.org" in client.post(SIGN_UP, {"username": "newt"}).text
    through_github(github, client, *emails)
    client.post(SIGN_UP, {"username": "newt"})
    assert (is_signed_in(client), github_lets_in(github, emails[1])) == (False, False)
    client.post(link_in(mailoutbox[0]))
    assert get_user(client).email == "newt@example.org"
