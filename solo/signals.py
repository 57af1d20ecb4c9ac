from django.dispatch import Signal

# Sent with `run`, once, inside the transaction in which the referee judges it, whether it was won or lost. By then
# its `stars`, `score` and `points` are stored.
run_judged = Signal()

# Sent with `run`, inside the transaction in which a moderator voids it. Its stars and score are gone by then.
run_overturned = Signal()
