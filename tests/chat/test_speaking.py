from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts import closing
from chat import lines, speaking
from chat.lines import Chat
from chat.models import Silence
from foundation.errors import Refusal
from foundation.ratelimit import TooFast
from harness.waiting import free_port
from tests.support.chatting import CHAT, say, sign_in_of, texts_on_arrival


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<img src=x onerror=alert(1)> &amp; <3", "<img src=x onerror=alert(1)> &amp; <3"),
        ("  two\r\nlines\u2028and\ta tab ", "two lines and a tab"),
        ("\u202egnp.exe\u2066 \x00\x07\x1b[31mred\ud800", "gnp.exe red"),
        ("مرحبا 你好 👩\u200d👩\u200d👧", "مرحبا 你好 👩\u200d👩\u200d👧"),
        ("🐸" * 200, "🐸" * 200),
    ],
    ids=["markup", "line breaks", "bidi and controls", "any script", "the longest"],
)
def test_a_line_stays_text(typed, shown):
    assert speaking.checked_text(typed) == shown


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("w" * 201, "201 characters. The limit is 200"),
        (" \u200b\u3164\u202e", "nothing in it"),
        (None, "a string"),
        (["hi"], "a string"),
    ],
    ids=["too long", "invisible", "missing", "a list"],
)
def test_a_bad_line_is_refused_with_its_cause(typed, why):
    with pytest.raises(Refusal, match=why):
        speaking.checked_text(typed)


def test_only_an_account_that_is_still_signed_in_can_type(alice):
    with pytest.raises(Refusal, match="Sign in to chat"):
        speaking.say(CHAT, None, "hi")
    sign_in = sign_in_of(alice)
    closing.suspend(alice)
    with pytest.raises(Refusal, match="signed out"):
        speaking.say(CHAT, sign_in, "hi")
    assert lines.latest(CHAT, 5) == []


def test_a_line_writes_and_locks_nothing_in_the_database(alice, django_assert_max_num_queries):
    sign_in = sign_in_of(alice)
    with django_assert_max_num_queries(4) as queries:
        speaking.say(CHAT, sign_in, "hi")
    assert all(each["sql"].startswith("SELECT") and " FOR " not in each["sql"] for each in queries)


def test_the_rate_counts_an_account_across_chats(alice, bob, monkeypatch):
    now = timezone.now().timestamp()
    monkeypatch.setattr("time.time", lambda: now)
    for number in range(5):
        say(alice, "hi", Chat(f"room-{number}", "A room"))
    with pytest.raises(TooFast, match="Too many lines"):
        say(alice, "hi")
    assert say(bob, "hi")["name"] == "bob"


def test_an_arrival_gets_the_last_twenty_lines_of_that_chat_alone(alice):
    for number in range(25):
        lines.add(CHAT, alice.pk, "alice", str(number))
    assert texts_on_arrival() == [str(number) for number in range(5, 25)]
    assert speaking.history(Chat("room-2", "Another room")) is None


def test_lines_are_forgotten_after_half_an_hour(alice, monkeypatch, settings):
    # Redis keeps its own time, which a test cannot move.
    settings.CACHES = {
        name: {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"} for name in settings.CACHES
    }
    line = lines.add(CHAT, alice.pk, "alice", "hi")
    monkeypatch.setattr("time.time", lambda: line.at + 29 * 60)
    lines.add(CHAT, alice.pk, "alice", "still here")
    monkeypatch.setattr("time.time", lambda: line.at + 45 * 60)
    assert texts_on_arrival() == ["still here"]


def test_no_number_is_used_again_after_the_cache_is_emptied(alice):
    first = say(alice, "one")
    cache.clear()
    assert first["number"] < say(alice, "two")["number"] < 2**53


def test_a_silence_hides_recent_lines_and_ends_by_itself(alice, bob):
    say(alice, "rude"), say(bob, "kind")
    Silence.objects.create(account=alice, until=timezone.now() + timedelta(days=1))
    with pytest.raises(Refusal, match=r"silenced your account until .* UTC"):
        say(alice, "ruder")
    assert texts_on_arrival() == ["kind"]
    Silence.objects.update(until=timezone.now())
    assert say(alice, "sorry")["text"] == "sorry"


def test_no_line_gets_through_unrecorded_while_redis_is_down(alice, settings):
    sign_in = sign_in_of(alice)
    backend = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = settings.CACHES | {
        "default": {"BACKEND": backend, "LOCATION": f"redis://127.0.0.1:{free_port()}"}
    }
    with pytest.raises(Refusal, match="not working just now"):
        speaking.say(CHAT, sign_in, "hi")
    assert speaking.history(CHAT) is None
