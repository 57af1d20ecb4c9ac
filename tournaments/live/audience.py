"""Everyone who follows one tournament in one language through this web process.

The process polls the database and the chat for all of them at once. So their number adds no queries, and news from
any other process arrives without the channel layer.
"""

import asyncio
import contextvars
import json
import logging
import time
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import ParamSpec, Protocol, TypeVar

from django.utils import translation

from arena.relay.database_thread import DatabaseThread
from chat import speaking
from tournaments.live.news import Gone, News, read_news
from tournaments.models import Tournament

logger = logging.getLogger(__name__)

POLL_EVERY = 0.4
# A page that hears nothing for a while takes its line for dead.
POLLS_BETWEEN_BEATS = 12
# Showing news to hundreds in one go would hold up the fights in this process.
SHOWN_AT_ONCE, PAUSE = 5, 0.003
BEAT = json.dumps({"type": "beat"})

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Follower(Protocol):
    """None of these waits, so that no socket can hold up another."""

    def show(self, news: News) -> None: ...
    def tell(self, text: str) -> None: ...
    def dismiss(self) -> None: ...


class Audience:
    def __init__(self, tournament: Tournament, language: str) -> None:
        self.followers: set[Follower] = set()
        self._language = language
        self._id, self._chat, self._began = tournament.pk, tournament.chat, time.time()
        self._news: News | None = None
        self._lines: deque[int] = deque(maxlen=4 * speaking.SHOWN_ON_ARRIVAL)
        # An empty context, because the work outlives the socket that happened to start it.
        self._task = asyncio.create_task(self._run(), context=contextvars.Context())

    def admit(self, follower: Follower) -> None:
        self.followers.add(follower)
        if self._news:
            follower.show(self._news)

    async def _run(self) -> None:
        translation.activate(self._language)  # for this task alone
        polls = 0
        while self.followers:
            try:
                await self._poll()
            except Gone:
                for follower in list(self.followers):
                    follower.dismiss()
            except Exception:
                logger.exception("Tournament %s will be read again in a moment", self._id)
            if (polls := polls + 1) % POLLS_BETWEEN_BEATS == 0:
                self._tell_all(BEAT)
            await asyncio.sleep(POLL_EVERY)
        del _audiences[self._id, self._language]

    async def _poll(self) -> None:
        if news := await self._read(read_news, self._id, self._news):
            self._news = news
            for number, follower in enumerate(list(self.followers), 1):
                follower.show(news)
                if number % SHOWN_AT_ONCE == 0:
                    await asyncio.sleep(PAUSE)
        if said := await self._read(speaking.lines_since, self._chat, self._began, self._lines):
            self._lines.extend(line["number"] for line in said["lines"])
            self._tell_all(json.dumps(said))

    async def _read(
        self, function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Every audience shares the thread, so it has no language of its own."""

        def call() -> Result:
            with translation.override(self._language):
                return function(*args, **kwargs)

        return await _thread().run(call)

    def _tell_all(self, text: str) -> None:
        for follower in list(self.followers):
            follower.tell(text)


_audiences: dict[tuple[str, str], Audience] = {}
"""By tournament and language."""


def audience_of(tournament: Tournament, language: str) -> Audience:
    """Admit somebody at once, or it ends."""
    if (tournament.pk, language) not in _audiences:
        _audiences[tournament.pk, language] = Audience(tournament, language)
    return _audiences[tournament.pk, language]


@cache
def _thread() -> DatabaseThread:
    return DatabaseThread("tournaments")
