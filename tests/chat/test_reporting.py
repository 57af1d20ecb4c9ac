from django.core import signing
from django.core.cache import cache

from accounts import closing
from chat import lines
from chat.models import ChatReport
from tests.support.chatting import CHAT, say
from tests.support.submitting import signed_in


def report(client, line, **extra):
    return client.post("/chat/report", {"token": line["token"], **extra})


def test_a_report_holds_the_servers_lines_and_nothing_of_the_reporters(alice, bob):
    for number in range(30):
        lines.add(CHAT, bob.pk, "bob", f"before {number}")
    line = say(alice, "rude")
    for number in range(200):
        lines.add(CHAT, alice.pk, "alice", f"after {number}")
    assert report(signed_in(bob), line, text="forged", lines="[]", account=bob.pk).status_code == 200
    filed = ChatReport.objects.get()
    assert (filed.account, filed.reporter, filed.text, filed.place) == (alice, bob, "rude", "Room K7QD")
    assert [each["text"] for each in filed.lines] == [
        *(f"before {number}" for number in range(10, 30)),
        "rude",
        *(f"after {number}" for number in range(10)),
    ]


def test_a_line_is_filed_once_and_a_visitor_can_report_it(client, alice, bob):
    line = say(alice, "rude")
    assert [report(each, line).status_code for each in (client, signed_in(bob))] == [200, 200]
    assert ChatReport.objects.get().reporter is None


def test_a_made_up_token_reports_nothing(client, alice):
    line = say(alice, "private")
    guess = signing.Signer(key="guess", salt="chat.reports").sign_object([CHAT.key, "x", line["number"]])
    for token in ("", "\0:é", guess, line["token"][1:]):
        assert report(client, {"token": token}).json() == {"message": "That is not a line of any chat here."}
    assert not ChatReport.objects.exists()


def test_a_line_that_cannot_be_reported_says_why(client, alice, bob):
    hers, his = say(alice, "one"), say(bob, "two")
    assert "your own line" in report(signed_in(alice), hers).json()["message"]
    closing.delete_account(bob)
    assert "has been deleted" in report(client, his).json()["message"]
    cache.clear()
    say(alice, "innocent")
    assert "no longer has that line" in report(client, hers).json()["message"]
    assert not ChatReport.objects.exists()


def test_reports_are_limited(client, alice):
    line = say(alice, "rude")
    assert [report(client, line).status_code for _ in range(11)] == [200] * 10 + [429]
