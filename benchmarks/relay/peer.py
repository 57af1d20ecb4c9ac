"""Colyseus, a game server on Node, as a second yardstick."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.relay.client import BINARY, Client
from harness.players import HTTP
from harness.site import ROOT

SOURCE = Path(__file__).with_name("colyseus")
INSTALLED = ROOT / ".tools" / "colyseus"
JOIN_ROOM = b"\x0a"
# Its code for a message of bytes, and the type of message that server.js listens for.
ENVELOPE = b"\x11\x00"


def install() -> list[str]:
    """Returns the command that serves it, but for the port."""
    if not shutil.which("npm"):
        raise SystemExit("--peer colyseus needs Node and npm on PATH.")
    shutil.copytree(SOURCE, INSTALLED, dirs_exist_ok=True)
    subprocess.run(
        ["npm", "install", "--loglevel=error"], cwd=INSTALLED, check=True, stdout=subprocess.DEVNULL
    )
    return ["node", str(INSTALLED / "server.js")]


class ColyseusClient(Client):
    """Joins as its own client does, and then wraps and unwraps our frames."""

    def __init__(self, port: int, room: int) -> None:
        reply = HTTP.post(f"http://127.0.0.1:{port}/matchmake/joinOrCreate/relay", json={"code": room})
        seat = reply.raise_for_status().json()
        super().__init__(port, "/{processId}/{roomId}?sessionId={sessionId}".format(**seat), "")
        while not any(payload.startswith(JOIN_ROOM) for _, payload in super().read()):
            pass
        super().send(JOIN_ROOM)

    def send(self, payload: bytes, opcode: int = BINARY) -> None:
        super().send(ENVELOPE + payload if opcode == BINARY else payload, opcode)

    def read(self) -> Iterator[tuple[int, bytes]]:
        for opcode, payload in super().read():
            yield opcode, payload.removeprefix(ENVELOPE)
