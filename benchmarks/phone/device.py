"""The phone, as Chromium can play it."""

import sys
from collections import Counter
from typing import Any

from playwright.sync_api import Browser

SCREEN: Any = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
CPU_SLOWED_BY = 4
BYTES_A_SECOND = 1_600_000 // 8
ROUND_TRIP_MS = 150
STICK = (100, 560)


class Phone:
    """Its cache starts empty."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.page = browser.new_page(base_url=url, **SCREEN)
        self.page.set_default_timeout(120_000)
        self.received: Counter[str] = Counter()
        """Bytes on the wire, by request. A file that is still arriving counts for what has come."""
        self.refused = 0
        self._tools = tools = self.page.context.new_cdp_session(self.page)
        tools.on("Network.responseReceived", self._count_refusal)
        tools.on("Network.dataReceived", self._count_part)
        tools.on("Network.loadingFinished", self._count_whole)
        tools.send("Network.enable")
        speeds = dict.fromkeys(["downloadThroughput", "uploadThroughput"], BYTES_A_SECOND)
        tools.send("Network.emulateNetworkConditions", {"offline": False, "latency": ROUND_TRIP_MS, **speeds})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED_BY})

    def push_stick(self, across: int, down: int) -> None:
        """Put a thumb down afresh, and hold it that way. Each direction is -1, 0 or 1."""
        x, y = STICK
        self._touch("touchStart", x, y)
        self._touch("touchMove", x + 40 * across, y + 40 * down)

    def let_go(self) -> None:
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def _touch(self, kind: str, x: int, y: int) -> None:
        self._tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})

    def _count_refusal(self, event: dict[str, Any]) -> None:
        if (status := event["response"]["status"]) >= 400:
            self.refused += 1
            print(f"{status} from {event['response']['url']}", file=sys.stderr)

    def _count_part(self, event: dict[str, Any]) -> None:
        self.received[event["requestId"]] += event["encodedDataLength"]

    def _count_whole(self, event: dict[str, Any]) -> None:
        self.received[event["requestId"]] = event["encodedDataLength"]
