"""What a visitor may call themselves."""

import secrets
from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from accounts import handles, names
from accounts.models import User
from arena.models import Connection, Player, QueuePlace, Seat
from foundation.errors import Refusal
from pets.search import fold

MOODS = pgettext_lazy(
    "first halves of suggested nicknames, of up to 9 letters each",
    "Bold Brave Breezy Cosmic Daring Dizzy Fuzzy Jolly Lucky Mighty Nimble Plucky Rapid Sneaky Spicy Zesty",
)
ANIMALS = pgettext_lazy(
    "second halves of suggested nicknames, of up to 9 letters each",
    "Badger Bison Crab Ferret Gecko Heron Koala Lemur Llama Moose Newt Otter Panda Puffin Toad Yak",
)


def suggest() -> str:
    """It has a space, or letters that no handle has, so it is nobody's handle."""
    halves = {"mood": secrets.choice(MOODS.split()), "animal": secrets.choice(ANIMALS.split())}
    return pgettext("suggested nickname", "%(mood)s %(animal)s") % halves


def read_nickname(typed: str) -> str:
    """Takes any script. Raises Refusal for symbols, and for what could be taken for an account's handle."""
    nickname = names.tidied(typed)
    if not names.has_right_length(nickname):
        raise Refusal(_("A nickname has %(shortest)s to %(longest)s characters.") % names.LENGTHS)
    if not names.is_made_of_words(nickname):
        raise Refusal(
            _(
                "A nickname starts with a letter or a digit, and may also have spaces, hyphens and apostrophes. "
                "It has no symbols or invisible characters."
            )
        )
    if handles.is_reserved(nickname):
        raise Refusal(_("That nickname is reserved. Try another."))
    if User.objects.filter(handles.passing_for(nickname)).exists():
        raise Refusal(
            _(
                "That is the handle of an account, or looks just like one. "
                "Sign in if it is yours, or try another nickname."
            )
        )
    return nickname


def people_in(room_ids: Collection[int]) -> QuerySet[Player]:
    places = [
        table.objects.filter(room__in=room_ids).values("player") for table in (Connection, Seat, QueuePlace)
    ]
    return Player.objects.filter(Q(pk__in=places[0]) | Q(pk__in=places[1]) | Q(pk__in=places[2]))


def distinct_from(people: QuerySet[Player], player: Player, nickname: str) -> str:
    """Two people in a room who choose one nickname are told apart by a number."""
    others = people.exclude(pk=player.pk or 0).values_list("nickname", flat=True)
    taken = {form(other) for other in others for form in (fold, handles.skeleton)}
    return next(each for each in names.numbered(nickname) if not {fold(each), handles.skeleton(each)} & taken)
