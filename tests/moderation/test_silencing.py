from datetime import timedelta

import pytest
from django.utils import timezone

from chat.models import ChatReport, Silence
from chat.reports import file_report
from foundation.errors import Refusal
from harness.factories import make_user
from moderation import silencing
from moderation.models import AuditEntry
from tests.support.chatting import say

REPORTS, USERS = "/admin/chat/chatreport/", "/admin/accounts/user/"


def test_a_report_reaches_the_queue_with_its_lines_as_text(desk, alice, bob):
    say(bob, "good game")
    report = file_report(say(alice, "<script>rude</script>")["token"], bob)
    assert "<b>1</b> Chat reports" in desk.get("/admin/").text
    for path in (REPORTS, f"{REPORTS}{report.pk}/change/", f"{REPORTS}uphold/?ids={report.pk}"):
        page = desk.get(path).text
        assert "&lt;script&gt;rude" in page
        assert "<script>rude" not in page
    assert "good game" in page


def test_upholding_silences_once_closes_the_accounts_reports_and_tells_it(
    desk, alice, bob, committed, mailoutbox
):
    first, second, _ = (file_report(say(alice, text)["token"], bob) for text in "abc")
    other = file_report(say(bob, "d")["token"], alice)
    with committed():
        desk.post(f"{REPORTS}uphold/?ids={first.pk},{second.pk}", {"reason": "Insults", "days": 7})
    assert list(ChatReport.objects.open()) == [other]
    assert timedelta(days=6) < Silence.objects.get(account=alice).until - timezone.now() <= timedelta(days=7)
    entry = AuditEntry.objects.get(account=alice)
    assert (entry.action, entry.actor_name, len(entry.details["reports"])) == ("silenced", "maya", 3)
    (mail,) = mailoutbox
    assert mail.to == [alice.email]
    assert "Insults" in mail.body
    assert "silenced your account until" in mail.body


def test_a_silence_with_no_end_holds_until_it_is_lifted(desk, alice, committed, mailoutbox):
    desk.post(f"{USERS}silence/?ids={alice.pk}", {"reason": "Spam", "days": 0})
    with pytest.raises(Refusal, match="until further notice"):
        say(alice, "hi")
    page = desk.get(f"{USERS}{alice.pk}/change/").text
    assert "silenced in chat until further notice" in page
    assert "Lift the silence" in page
    with committed():
        desk.post(f"{USERS}lift-silence/?ids={alice.pk}")
    assert say(alice, "hi")["text"] == "hi"
    assert [each.action for each in AuditEntry.objects.filter(account=alice)] == [
        "silence_lifted",
        "silenced",
    ]
    assert "You can chat again" in mailoutbox[0].subject


def test_a_dismissed_report_silences_nobody(desk, alice, bob):
    report = file_report(say(alice, "fine")["token"], bob)
    desk.post(f"{REPORTS}dismiss/?ids={report.pk}")
    desk.post(f"{REPORTS}uphold/?ids={report.pk}", {"reason": "Late", "days": 1})
    assert ChatReport.objects.get().status == "dismissed"
    assert AuditEntry.objects.get(account=alice).details == {"chat_report": report.pk}
    assert not Silence.objects.exists()


def test_only_a_superuser_decides_about_what_staff_say(moderator, superuser, bob):
    with pytest.raises(Refusal, match="Only a superuser"):
        silencing.silence(make_user("peer", is_staff=True), moderator, reason="Coup")
    report = file_report(say(moderator, "rude")["token"], bob)
    with pytest.raises(Refusal, match="Only a superuser"):
        silencing.dismiss(report, moderator)
    silencing.uphold(report, superuser, reason="Rude")
    with pytest.raises(Refusal, match="your own account"):
        silencing.lift(moderator, moderator)
    assert Silence.objects.get().account == moderator
