"""Getting an account on a members-only site, and back into one."""

import re

import pytest
from django.core import mail

from accounts.auth.emails import is_verified
from accounts.models import User
from community.models import Invite
from harness.factories import PASSWORD, make_user
from moderation import moderators
from moderation.models import AuditEntry
from tests.support.community import browser_of, set_site


@pytest.fixture(autouse=True)
def _closed(db):
    set_site(members_only=True)


@pytest.fixture
def admin():
    return browser_of(make_user("boss", is_staff=True, is_superuser=True))


def sign_up(client, email="pip@example.org"):
    return client.post("/auth/signup", {"username": "pip", "email": email, "password1": PASSWORD})


def is_in(client):
    return client.get("/pets").status_code == 200


def test_without_an_invite_nobody_can_sign_up():
    assert "You need an invite" in sign_up(browser_of()).text
    assert not User.objects.exists()


def test_the_sign_in_page_offers_an_account_only_to_somebody_who_can_make_one(admin):
    stranger, invited = browser_of(), browser_of()
    admin.post("/admin/community/invite/add/", {"days": 7})
    invited.get(Invite.objects.get().get_absolute_url())
    assert "/auth/signup" not in stranger.get("/auth").text
    assert "/auth/signup" in invited.get("/auth").text
    set_site(email_domains="example.org")
    assert "/auth/signup" in stranger.get("/auth").text


def test_an_invite_from_the_admin_lets_somebody_in_with_no_confirmed_address(admin):
    listed = admin.post("/admin/community/invite/add/", {"note": "The team", "days": 0}, follow=True)
    newcomer = browser_of()
    assert newcomer.get(re.search(r"/invite/\w{24}", listed.text)[0])["Location"] == "/auth/signup"
    sign_up(newcomer)
    assert is_in(newcomer)
    assert "pip" in admin.get("/admin/community/invite/").text


@pytest.mark.parametrize("ends", ["revoked", "expired"])
def test_an_invite_that_has_ended_stops_even_somebody_who_had_opened_it(ends, admin, wait):
    admin.post("/admin/community/invite/add/", {"days": 7})
    invite, newcomer = Invite.objects.get(), browser_of()
    newcomer.get(invite.get_absolute_url())
    if ends == "revoked":
        admin.post("/admin/community/invite/", {"action": "revoke", "_selected_action": invite.pk})
    else:
        wait(8 * 86_400)
    sign_up(newcomer)
    assert not User.objects.filter(handle="pip").exists()
    assert browser_of().get(invite.get_absolute_url()).status_code == 410


@pytest.mark.parametrize("email", ["pip@example.com", "pip@notexample.org", "pip@example.org.example.com"])
def test_an_address_at_another_domain_is_refused(email):
    set_site(email_domains="example.org")
    assert "use an address at example.org" in sign_up(browser_of(), email).text
    assert not User.objects.exists()


def test_an_address_at_the_domain_counts_only_once_it_is_confirmed():
    set_site(email_domains="example.org")
    newcomer = browser_of()
    sign_up(newcomer, "Pip@Example.ORG")
    assert not is_in(newcomer)
    newcomer.post("/auth", {"login": "pip@example.org", "password": PASSWORD})
    assert not is_in(newcomer)
    newcomer.post(re.search(r"/auth/verify/\S+", mail.outbox[-1].body)[0])
    assert is_in(newcomer)


def test_an_admins_reset_link_works_once_and_signs_other_devices_out(admin, alice):
    old_device, new_device = browser_of(alice), browser_of()
    link = admin.post(f"/admin/accounts/user/{alice.pk}/reset-link/").context["link"]
    form = new_device.get(link)["Location"]
    new_device.post(form, dict.fromkeys(["new_password1", "new_password2"], "a fresh long phrase"))
    assert (is_in(new_device), is_in(old_device), is_verified(alice)) == (True, False, False)
    assert "no longer works" in browser_of().get(link).text
    assert AuditEntry.objects.get().action == "reset_link_made"


def test_a_moderator_can_change_no_settings_and_make_no_links(alice, bob):
    moderators.appoint(bob)
    for path in [f"accounts/user/{alice.pk}/reset-link", "community/invite/add", "community/sitesettings"]:
        assert browser_of(bob).post(f"/admin/{path}/").status_code == 403
