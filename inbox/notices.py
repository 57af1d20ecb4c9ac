from collections.abc import Callable, Iterable
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import translation

from arena.models import Player
from arena.signals import visitor_signed_in
from inbox.models import LONGEST_TEXT, Notice
from inbox.tasks import email_notices


def notify(
    player_ids: Iterable[int | None], write: Callable[[], str], path: str, *, by_mail: bool = False
) -> None:
    """`write` gives the text, and is called in each language that these players read.

    It takes the place of their unread notices about the same page, which it may contradict.
    """
    ids = [each for each in player_ids if each]
    mark_read(ids, path)
    players = Player.objects.filter(pk__in=ids).select_related("user")
    texts = {language: _written_in(language, write) for language in {each.language for each in players}}
    made = Notice.objects.bulk_create(
        Notice(player=each, text=texts[each.language], path=path) for each in players
    )
    if by_mail and made:
        transaction.on_commit(lambda: email_notices.delay([each.pk for each in made]), robust=True)


def _written_in(language: str, write: Callable[[], str]) -> str:
    with translation.override(language):
        return write()[:LONGEST_TEXT]


def mark_read(player_ids: list[int], path: str) -> None:
    unread = Notice.objects.filter(player__in=player_ids, path=path, is_read=False)
    if unread.exists():  # Most calls come from looking at a page, which should not need a write.
        unread.update(is_read=True)


@receiver(visitor_signed_in)
def keep_notices(visitor: Player, player: Player, **signal: Any) -> None:
    visitor.notices.update(player=player)
