"""What anyone in a room can say without typing. Emotes are no part of the rules, and are never logged."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Emote:
    name: str
    phrase: str
    animation: str
    """The row of its own sheet that the sender's pet plays."""


# In the order of their keys, from 1.
EMOTES = {
    emote.name: emote
    for emote in (
        Emote("hello", "Hello!", "waving"),
        Emote("good-luck", "Good luck!", "running"),
        Emote("nice-one", "Nice one!", "jumping"),
        Emote("yay", "Yay!", "jumping"),
        Emote("oops", "Oops!", "failed"),
        Emote("hmm", "Hmm…", "review"),
        Emote("good-game", "Good game!", "waving"),
        Emote("one-more", "One more?", "waiting"),
    )
}
