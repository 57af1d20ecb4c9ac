import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import User
from accounts.signals import account_closed
from foundation.errors import Refusal
from harness.factories import PASSWORD, make_pet, make_user
from moderation import moderators, suspensions
from moderation.models import AuditEntry
from pets.submissions import tokens
from tests.support.submitting import signed_in

USERS = "/admin/accounts/user/"


def test_the_group_is_ready_with_exactly_its_rights(moderator):
    assert moderator.get_all_permissions() == set(moderators.RIGHTS)


def test_a_moderator_opens_no_page_of_wallets_purchases_or_rights(desk):
    pages = {model._meta.label_lower: model._meta for model in admin.site._registry}
    opened = {
        label
        for label, meta in pages.items()
        if desk.get(reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")).status_code != 403
    }
    assert "auth.group" in pages
    assert opened == {right.replace("view_", "") for right in moderators.RIGHTS if ".view_" in right}


def test_a_moderator_cannot_grant_rights(desk, moderator):
    assert desk.post(f"{USERS}{moderator.pk}/change/", {"is_superuser": "on"}).status_code == 403
    assert not User.objects.filter(is_superuser=True).exists()


def test_a_moderator_cannot_read_or_probe_addresses_or_password_hashes(desk, alice):
    assert alice.email not in desk.get(USERS).text + desk.get(f"{USERS}{alice.pk}/change/").text
    assert desk.get(USERS, {"q": alice.email}).context["cl"].result_count == 0
    for url in (
        *(f"{USERS}?password__startswith=m", f"{USERS}?email__contains=a", f"{USERS}?wallet__address=a"),
        "/admin/pets/pet/?publisher__email__startswith=a",
        "/admin/moderation/report/?reporter__password__startswith=m",
    ):
        assert desk.get(url).status_code == 400, url


def test_a_superusers_change_of_rights_is_audited(superuser, alice):
    group = Group.objects.get(name=moderators.GROUP_NAME)
    signed_in(superuser).post(f"{USERS}{alice.pk}/change/", {"is_staff": "on", "groups": [group.pk]})
    assert User.objects.get(pk=alice.pk).has_perm(moderators.DECIDE)
    assert AuditEntry.objects.get(account=alice).details == {"changed": ["is_staff", "groups"]}


def test_staff_who_may_only_look_cannot_decide(db):
    viewer, pet = make_user("viewer", is_staff=True), make_pet()
    viewer.user_permissions.add(Permission.objects.get(codename="view_pet"))
    client = signed_in(viewer)
    assert "Take down" not in client.get("/admin/pets/pet/").text
    assert client.post(f"/admin/pets/pet/take_down/?ids={pet.pk}", {"reason": "No"}).status_code == 403


def test_the_admin_checks_no_password_itself(client, moderator, desk, alice):
    assert client.get("/admin/pets/pet/", follow=True).redirect_chain[-1][0] == "/auth?next=/admin/pets/pet/"
    assert client.post("/admin/login/", {"username": moderator.email, "password": PASSWORD}).url.startswith(
        "/auth"
    )
    assert client.get("/admin/").status_code == 302
    assert signed_in(alice).get("/admin/", follow=True).status_code == 403
    assert desk.get("/admin/login/").url == "/admin/"
    assert desk.get("/admin/password_change/").url == reverse("account_change_password")


def test_suspending_ends_sessions_and_tokens_for_good(desk, alice, committed, mailoutbox):
    session, secret = signed_in(alice), tokens.issue(alice, "Laptop")
    with committed():
        desk.post(f"{USERS}suspend/?ids={alice.pk}", {"reason": "Spam"})
    assert session.get("/submissions").status_code == 302
    assert tokens.owner_of(secret) is None
    with committed():
        desk.post(f"{USERS}reinstate/?ids={alice.pk}")
    assert tokens.owner_of(secret) is None
    assert tokens.owner_of(tokens.issue(alice, "New laptop")) == alice
    assert [entry.action for entry in AuditEntry.objects.filter(account=alice)] == ["reinstated", "suspended"]
    assert [("Spam" in mail.body, mail.to) for mail in mailoutbox] == [
        (True, [alice.email]),
        (False, [alice.email]),
    ]


def test_a_suspended_account_is_off_the_leaderboard(client, moderator):
    cheat = make_user("cheat", points=500, wins=5)
    assert "/players/cheat" in client.get("/leaderboard").text
    suspensions.suspend(cheat, moderator, reason="Win trading")
    assert "/players/cheat" not in client.get("/leaderboard").text


def test_only_a_superuser_suspends_staff_and_nobody_themselves(moderator, superuser):
    peer = make_user("peer", is_staff=True)
    for user, by in [
        (peer, moderator),
        (superuser, moderator),
        (moderator, moderator),
        (superuser, superuser),
    ]:
        with pytest.raises(Refusal):
            suspensions.suspend(user, by, reason="Coup")
    suspensions.suspend(peer, superuser, reason="Left")
    with pytest.raises(Refusal, match="Only a superuser"):
        suspensions.reinstate(peer, moderator)
    assert list(User.objects.filter(is_active=False)) == [peer]


@pytest.mark.parametrize("name", ["ALICE", " Alice@Example.com", "@alice"])
def test_one_command_makes_a_moderator_and_unmakes_one(alice, capsys, name):
    client = signed_in(alice)
    for _ in range(2):
        call_command("make_moderator", name)
    assert client.get("/admin/pets/pet/").status_code == 200
    call_command("make_moderator", name, "--revoke")
    assert client.get("/admin/", follow=True).status_code == 403
    assert "already a moderator" in capsys.readouterr().out
    assert [entry.action for entry in AuditEntry.objects.all()] == ["revoked", "appointed"]


def test_the_command_names_an_unknown_account(db):
    with pytest.raises(CommandError, match="No account has the email or handle 'nobody'"):
        call_command("make_moderator", "nobody")


def test_ending_an_accounts_sessions_revokes_its_tokens(alice, bob):
    hers, his = tokens.issue(alice, "laptop"), tokens.issue(bob, "laptop")
    account_closed.send(sender=None, user_id=alice.pk)
    assert (tokens.owner_of(hers), tokens.owner_of(his)) == (None, bob)
