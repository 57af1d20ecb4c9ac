"""The websocket at /ws/daily/<day>. One socket is one run, from its launch to its result."""

import asyncio
import json
import time
from collections.abc import Callable

from channels.db import database_sync_to_async
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from arena.relay.sockets import ClientSocket, Close, SocketWriter
from foundation.asgi import Receive, Scope, Send
from foundation.errors import Refusal
from solo import runs
from solo.live_run import LiveRun
from solo.models import Run
from solo.serializers import describe_result, describe_start
from solo.trials import Json

POLL_EVERY = 0.25
WAITS_FOR_THE_REFEREE = 60
SLOW_REFEREE = gettext_noop(
    "The referee is slow right now. Your run is saved, and its result will be recorded."
)


async def run_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    socket = ClientSocket(SocketWriter(send), None)
    try:
        run, greeting = await database_sync_to_async(_start, thread_sensitive=False)(scope)
    except Refusal as refusal:
        socket.send(json.dumps({"type": "unstarted", "status": refusal.status}))
        socket.close(Close.REFUSED, str(refusal))
        await _listen(receive, socket, lambda frame: None)
        return
    socket.send(json.dumps(greeting))
    live = LiveRun(run.round, socket)
    async with asyncio.TaskGroup() as group:
        group.create_task(_listen(receive, socket, live.take))
        handover = await live.until_it_ends()
        await database_sync_to_async(runs.end, thread_sensitive=False)(run.pk, handover)
        await _tell_result(run.pk, socket)


def _start(scope: Scope) -> tuple[Run, Json]:
    if not scope["user"].is_authenticated:
        raise Refusal(_("You are signed out. Sign in to have your runs recorded."), status=401)
    run = runs.start_daily(scope["user"], scope["url_route"]["kwargs"]["day"])
    return run, describe_start(run)


async def _listen(receive: Receive, socket: ClientSocket, take: Callable[[bytes | str], None]) -> None:
    while (message := await receive())["type"] == "websocket.receive":
        frame = message.get("bytes")
        take(frame if frame is not None else message["text"])
    socket.closed = True


async def _tell_result(run_id: str, socket: ClientSocket) -> None:
    """The referee is another process, so the database is asked."""
    deadline = time.monotonic() + WAITS_FOR_THE_REFEREE
    while not socket.closed and time.monotonic() < deadline:
        await asyncio.sleep(POLL_EVERY)
        if result := await database_sync_to_async(_result, thread_sensitive=False)(run_id):
            socket.send(json.dumps(result))
            socket.close(Close.REFUSED, _("The run is over."))
    socket.close(Close.REFUSED, _(SLOW_REFEREE))


def _result(run_id: str) -> Json | None:
    run = Run.objects.filter(pk=run_id, judged_at__isnull=False).first()
    return describe_result(run) if run else None
