from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from arena.models import Player
from arena.signals import visitor_signed_in
from inbox.models import Notice
from inbox.tasks import email_notices


def notify(player_ids: Iterable[int | None], text: str, path: str, *, by_mail: bool = False) -> None:
    """It takes the place of their unread notices about the same page, which it may contradict."""
    players = [each for each in player_ids if each]
    mark_read(players, path)
    made = Notice.objects.bulk_create(Notice(player_id=each, text=text, path=path) for each in players)
    if by_mail and made:
        transaction.on_commit(lambda: email_notices.delay([each.pk for each in made]), robust=True)


def mark_read(player_ids: list[int], path: str) -> None:
    unread = Notice.objects.filter(player__in=player_ids, path=path, is_read=False)
    if unread.exists():  # Most calls come from looking at a page, which should not need a write.
        unread.update(is_read=True)


@receiver(visitor_signed_in)
def keep_notices(visitor: Player, player: Player, **signal: Any) -> None:
    visitor.notices.update(player=player)
