"""Finds what there is to announce. It looks at the database, so an event outlives the process that caused it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from announcements.models import Delivery, Event, Webhook
from arena.models import Room
from brains.models import Brain
from community.models import site_settings
from foundation.ordinals import place
from rankings.boards import period_board
from rankings.periods import week_of
from tournaments.models import Tournament
from tournaments.models.tournaments import REMINDER
from tournaments.overview import Overview

# One person's rooms are announced once in this time, and a room only while it is this new.
ROOM_IS_NEWS_FOR = timedelta(minutes=10)
PODIUM_IS_NEWS_FOR = timedelta(hours=1)
WEEK_IS_NEWS_FOR = timedelta(days=1)
# Until then, the week's last rounds may still be waiting for the referee.
WEEK_SETTLES_IN = timedelta(minutes=10)
ON_THE_BOARD = 5


@dataclass(frozen=True)
class News:
    key: str
    """The same for as long as it is the same news."""
    text: str
    path: str
    at: datetime
    data: dict[str, Any] = field(default_factory=dict)


def open_rooms(now: datetime) -> Iterator[News]:
    for room in Room.objects.in_lobby().filter(created_at__gt=now - ROOM_IS_NEWS_FOR).exclude(owner=None):
        assert room.owner
        lately = Delivery.objects.filter(created_at__gt=room.created_at - ROOM_IS_NEWS_FOR)
        if lately.filter(key__startswith=f"{Event.ROOM} {room.owner_id} ").exists():
            continue
        key = f"{room.owner_id} {room.pk}"
        data = {"code": room.code, "owner": room.owner.name}
        yield News(
            key,
            _("%(name)s opened a room. Come and fight!") % {"name": room.owner.name},
            room.get_absolute_url(),
            room.created_at,
            data,
        )


def coming_tournaments(now: datetime) -> Iterator[News]:
    for each in Tournament.objects.listed().filter(status="open", starts_at__range=(now, now + REMINDER)):
        minutes = ceil((each.starts_at - now).total_seconds() / 60)
        text = ngettext(
            "“%(name)s” starts in %(count)s minute. Enter now!",
            "“%(name)s” starts in %(count)s minutes. Enter now!",
            minutes,
        ) % {"name": each.name, "count": minutes}
        data = {"id": each.pk, "name": each.name, "startsAt": each.starts_at.isoformat()}
        yield News(f"{each.pk} {each.starts_at.timestamp()}", text, each.get_absolute_url(), now, data)


def podiums(now: datetime) -> Iterator[News]:
    for each in Tournament.objects.listed().filter(status="finished", ended_at__gt=now - PODIUM_IS_NEWS_FOR):
        if (podium := Overview(each).podium) and each.ended_at:
            lines = [
                _("“%(name)s” is over.") % {"name": each.name},
                *(
                    _("%(place)s: %(name)s") % {"place": place(entry.place or 0), "name": entry.name}
                    for entry in podium
                ),
            ]
            places = [{"place": entry.place, "name": entry.name} for entry in podium]
            data = {"id": each.pk, "name": each.name, "podium": places}
            # A final that is fought again may have another winner.
            yield News(
                f"{each.pk} {podium[0].pk}", "\n".join(lines), each.get_absolute_url(), each.ended_at, data
            )


def last_weeks_board(now: datetime) -> Iterator[News]:
    week = week_of(now - timedelta(weeks=1))
    if WEEK_SETTLES_IN <= now - week.ends_at < WEEK_IS_NEWS_FOR and (
        best := period_board(week)[:ON_THE_BOARD]
    ):
        rows = [{"rank": each.rank, "handle": each.user.handle, "points": each.score} for each in best]
        lines = [_line_of_the_board(each.rank, each.user.name, each.score) for each in best]
        text = "\n".join([_("Last week on %(site)s") % {"site": site_settings().name}, *lines])
        yield News(week.key, text, reverse("rankings:week"), week.ends_at, {"week": week.key, "board": rows})


def _line_of_the_board(rank: int, name: str, points: int) -> str:
    line = ngettext("%(place)s: %(name)s, %(points)s point", "%(place)s: %(name)s, %(points)s points", points)
    return line % {"place": place(rank), "name": name, "points": intcomma(points)}


def ladder_leader() -> Brain | None:
    """A rating that is still settling jumps about, so it does not count yet."""
    return Brain.objects.ranked().filter(version__is_settled=True).first()


FINDERS: dict[str, Callable[[datetime], Iterator[News]]] = {
    Event.ROOM: open_rooms,
    Event.SOON: coming_tournaments,
    Event.PODIUM: podiums,
    Event.WEEK: last_weeks_board,
}


def queue_news() -> None:
    """A chat has many readers, so its messages are in the site's language."""
    with translation.override(site_settings().language):
        _queue_news()


def queue_a_test(webhook: Webhook) -> None:
    site, now = site_settings(), timezone.now()
    with translation.override(site.language):
        text = _("%(site)s will post its news here.") % {"site": site.name}
    queue(webhook, "test", News(now.isoformat(), text, "/", now))


def _queue_news() -> None:
    now, webhooks = timezone.now(), list(Webhook.objects.filter(is_on=True))
    for event, find in FINDERS.items():
        listening = [each for each in webhooks if event in each.events]
        for news in find(now) if listening else ():
            for webhook in listening:
                if news.at >= webhook.saved_at:
                    queue(webhook, event, news)
    for webhook in webhooks:
        if Event.LEADER in webhook.events:
            _queue_a_new_leader(webhook, now)


def _queue_a_new_leader(webhook: Webhook, now: datetime) -> None:
    if (leader := ladder_leader()) is None or leader.pk == webhook.ladder_leader:
        return
    if leader.owner:
        names = {"brain": leader.name, "owner": leader.owner.name}
        text = _("%(brain)s, trained for %(owner)s, now leads the ladder.") % names
        data = {"id": leader.pk, "name": leader.name, "owner": leader.owner.handle}
        # Two that are level take turns, so each is announced once a day at most.
        queue(
            webhook,
            Event.LEADER,
            News(f"{leader.pk} {now.date()}", text, leader.get_absolute_url(), now, data),
        )
    Webhook.objects.filter(pk=webhook.pk).update(ladder_leader=leader.pk)


def queue(webhook: Webhook, event: str, news: News) -> None:
    message = {"event": event, "text": news.text, "path": news.path, "data": news.data}
    expires_at = timezone.now() + (REMINDER if event in (Event.ROOM, Event.SOON) else WEEK_IS_NEWS_FOR)
    Delivery.objects.get_or_create(
        webhook=webhook, key=f"{event} {news.key}", defaults={"message": message, "expires_at": expires_at}
    )
