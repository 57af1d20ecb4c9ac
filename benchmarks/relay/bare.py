"""The yardstick: an ASGI consumer that only forwards bytes, with no Django, no log and no limits."""

from collections import defaultdict

from foundation.asgi import Receive, Scope, Send

SNAPSHOT, PING = 2, 3
rooms: defaultdict[str, list[Send]] = defaultdict(list)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    members = rooms[scope["path"]]
    seat = bytes([len(members)])
    members.append(send)
    await receive()
    await send({"type": "websocket.accept"})
    while frame := (await receive()).get("bytes"):
        if frame[0] == SNAPSHOT:
            for member in members[1:]:
                await member({"type": "websocket.send", "bytes": frame})
        elif frame[0] == PING:
            await send({"type": "websocket.send", "bytes": frame})
        else:
            await members[0]({"type": "websocket.send", "bytes": frame + seat})
