"""What people see in place of an account's handle. No two look alike, so they tell people apart wherever they meet."""

from contextlib import suppress
from itertools import islice

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import handles, names
from accounts.models import User
from foundation.errors import Refusal

# Unlike a nickname it carries no mark, so it must not be what the site calls somebody else, in any language.
RESERVED = (
    *("Former player", "Hidden name", "Easy bot", "Normal bot", "Hard bot", "You"),
    *("管理员", "管理員", "版主", "官方", "客服", "机器人"),
    *("Administrador", "Administradora", "Moderador", "Moderadora", "Soporte"),
)
MOST_NAMESAKES = 99


class Taken(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That name is taken, or looks just like one that is. Try another."), status=409)


def accounts_known_as(name: str) -> QuerySet[User]:
    """Those whose handle or display name could be taken for this name."""
    return User.objects.filter(handles.passing_for(name) | Q(display_skeleton=_skeleton(name)))


def account_shown_as(name: str) -> User | None:
    """The active one with this display name, or with one that looks like it."""
    named = User.objects.exclude(display_skeleton="").filter(display_skeleton=_skeleton(names.tidied(name)))
    return named.filter(is_active=True).first()


def set_display_name(user: User, typed: str) -> None:
    """An empty one clears it."""
    name = _read(typed, user) if typed.strip() else ""
    skeleton = _skeleton(name)
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(display_name=name, display_skeleton=skeleton)
    except IntegrityError:
        raise Taken from None
    user.display_name, user.display_skeleton = name, skeleton


def keep_nickname(user: User, nickname: str) -> None:
    """For a visitor who has signed up, and whose name no handle can spell. A namesake gets a number."""
    if nickname.isascii() or user.display_name:
        return
    with suppress(Refusal):
        for name in islice(names.numbered(nickname), MOST_NAMESAKES):
            with suppress(Taken):
                set_display_name(user, name)
                return


def _skeleton(name: str) -> str:
    """I passes for l by its shape and for i by its case, so one stored value must join all three."""
    return handles.skeleton(name).replace("i", "l")


def _read(typed: str, user: User) -> str:
    name = names.tidied(typed)
    if not names.has_right_length(name):
        raise Refusal(_("A display name has %(shortest)s to %(longest)s characters.") % names.LENGTHS)
    if not names.is_made_of_words(name):
        raise Refusal(
            _(
                "A display name starts with a letter or a digit, and may also have spaces, hyphens and "
                "apostrophes. It has no symbols or invisible characters."
            )
        )
    if _is_reserved(name):
        raise Refusal(_("That name is reserved. Try another."))
    if accounts_known_as(name).exclude(pk=user.pk).exists():
        raise Taken
    return name


def _is_reserved(name: str) -> bool:
    reserved: set[str] = set()
    for language in dict(settings.LANGUAGES):
        with translation.override(language):
            reserved.update(_outline(_(each)) for each in RESERVED)
    return handles.is_reserved(name) or _outline(name) in reserved


def _outline(name: str) -> str:
    return _skeleton(names.PUNCTUATION.sub("", name))
