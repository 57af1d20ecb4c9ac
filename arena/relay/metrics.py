from prometheus_client import Gauge, Histogram

SOCKETS = Gauge("codexarena_sockets", "Open websockets in this process.")
ROOMS = Gauge("codexarena_rooms", "Rooms with a socket in this process.")
LAG = Histogram(
    "codexarena_relay_lag_seconds",
    "How late this process's event loop runs a timer, which is how long a frame can wait.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
)
