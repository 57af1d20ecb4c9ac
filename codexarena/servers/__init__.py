"""The two ASGI servers that `manage.py serve` can run, each with our limits and a fast path for websocket frames."""

LARGEST_MESSAGE = 16 * 1024
# A reader with this much waiting for it has stopped reading.
LARGEST_BACKLOG = 1024 * 1024
# Browsers answer these pings even from a frozen tab, so only a dead line times out.
PING_INTERVAL = 5
PING_TIMEOUT = 10
