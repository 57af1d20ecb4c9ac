"""However a session ends, its sockets end with it."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from arena.relay.sockets import Close
from harness.waiting import wait_for

SESSION = "from django.contrib.sessions.models import Session; session = Session.objects.filter(pk={key!r})\n"
USER = "user = User.objects.get(handle={handle!r})\n"
ENDINGS = {
    "expiry": SESSION + "session.update(expire_date='2001-01-01T00:00Z')",
    "deleting the session": SESSION + "session.delete()",
    "a new password": USER + "user.set_unusable_password(); user.save()",
    "signing out everywhere": USER + "from accounts.closing import sign_out_everywhere as end; end(user)",
    "switching the account off by hand": "User.objects.filter(handle={handle!r}).update(is_active=False)",
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_socket_is_closed_after(ending, duel, site):
    other, player = duel
    account = player.account
    site.python(ENDINGS[ending].format(key=account.cookies["sessionid"], handle=account.handle))
    assert wait_for(lambda: player.close_code) == Close.RECONNECT
    other.sync()


def test_a_tab_left_open_after_signing_out_cannot_start_a_round_and_comes_back_as_a_watcher(duel, join):
    owner, other = duel
    assert owner.account.request("POST", "/auth/signout").status_code == 302
    with suppress(ConnectionClosed):
        owner.command("launch")
    assert wait_for(lambda: owner.close_code) == Close.RECONNECT
    assert join(owner.code, owner.account).room["you"] == dict.fromkeys(
        ["seat", "fighter", "account", "player"]
    )
    assert other.round == {}
