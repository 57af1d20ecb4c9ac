"""What anyone in a room can say without typing. Emotes are no part of the rules, and are never logged."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy


@dataclass(frozen=True)
class Emote:
    name: str
    phrase: str | Promise
    animation: str
    """The row of its own sheet that the sender's pet plays."""


# In the order of their keys, from 1.
EMOTES = {
    emote.name: emote
    for emote in (
        Emote("hello", pgettext_lazy("emote", "Hello!"), "waving"),
        Emote("good-luck", pgettext_lazy("emote", "Good luck!"), "running"),
        Emote("nice-one", pgettext_lazy("emote", "Nice one!"), "jumping"),
        Emote("yay", pgettext_lazy("emote", "Yay!"), "jumping"),
        Emote("oops", pgettext_lazy("emote", "Oops!"), "failed"),
        Emote("hmm", pgettext_lazy("emote", "Hmm…"), "review"),
        Emote("good-game", pgettext_lazy("emote", "Good game!"), "waving"),
        Emote("one-more", pgettext_lazy("emote", "One more?"), "waiting"),
    )
}
