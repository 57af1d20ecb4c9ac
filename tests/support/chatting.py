"""Chat without a socket."""

from accounts.auth.sign_ins import SignIn
from chat import speaking
from chat.lines import Chat
from tests.support.submitting import signed_in

CHAT = Chat("room-1", "Room K7QD")


def sign_in_of(user):
    return SignIn.of(user, signed_in(user).session.session_key)


def say(user, text, chat=CHAT):
    """The line, as browsers get it."""
    return speaking.say(chat, sign_in_of(user), text)["lines"][0]


def texts_on_arrival(chat=CHAT):
    return [line["text"] for line in (speaking.history(chat) or {"lines": []})["lines"]]
