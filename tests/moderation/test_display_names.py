from accounts.display_names import set_display_name
from accounts.models import User
from moderation.models import AuditEntry
from tests.support.rooms import message, room_of

ACCOUNTS = "/admin/accounts/user/"


def clear(desk, user):
    return desk.post(f"{ACCOUNTS}clear-name/?ids={user.pk}", {"reason": "An insult"})


def test_a_moderator_finds_and_clears_one_and_its_owner_is_told_in_their_language(
    desk, alice, bob, pets, committed, mailoutbox
):
    set_display_name(alice, "大笨蛋")
    User.objects.filter(pk=alice.pk).update(language="zh-hans")
    room = room_of(alice)
    assert list(desk.get(ACCOUNTS, {"q": "笨蛋"}).context["cl"].result_list) == [alice]
    with committed():
        clear(desk, alice)
    assert "大笨蛋" not in str(message(room))
    entry = AuditEntry.objects.first()
    assert (entry.action, entry.subject, entry.details) == (
        "display_name_cleared",
        "alice",
        {"was": "大笨蛋"},
    )
    assert "显示名称" in mailoutbox[0].subject
    assert "An insult" in mailoutbox[0].body
    set_display_name(bob, "大笨蛋")


def test_only_a_superuser_clears_that_of_staff(desk, superuser):
    set_display_name(superuser, "老板")
    clear(desk, superuser)
    assert User.objects.get(pk=superuser.pk).name == "老板"
