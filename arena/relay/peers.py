"""Frames for other web processes. Each crosses the channel layer once per process, in a batch with its neighbours."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import cast

from channels.layers import BaseChannelLayer, get_channel_layer

# Tells a peer to look at the room again now, instead of at its next poll.
CHANGED = b""
LONGEST_BATCH = 2000


class Peers:
    def __init__(self, name: str, deliver: Callable[[int, bytes], None]) -> None:
        self._name = name
        self._deliver = deliver
        self._layer = cast(BaseChannelLayer, get_channel_layer())
        self._batches: defaultdict[str, list[tuple[int, bytes]]] = defaultdict(list)
        self._waiting = asyncio.Event()

    def send(self, peer: str, room_id: int, frame: bytes) -> None:
        if len(batch := self._batches[peer]) < LONGEST_BATCH:
            batch.append((room_id, frame))
        self._waiting.set()

    async def transmit(self) -> None:
        await self._waiting.wait()
        self._waiting.clear()
        batches, self._batches = self._batches, defaultdict(list)
        for peer, batch in batches.items():
            await self._layer.send(peer, {"type": "relay.frames", "frames": batch})

    async def receive(self) -> None:
        message = await self._layer.receive(self._name)
        for room_id, frame in message["frames"]:
            self._deliver(room_id, frame)
