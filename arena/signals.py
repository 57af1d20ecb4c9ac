from django.dispatch import Signal

# Sent with `round` inside the transaction that leaves it waiting for the referee.
round_ended = Signal()

# Sent with `round`, exactly once, inside the transaction that makes it judged or void. A receiver's writes
# commit with the verdict. If a receiver raises, nothing is settled, and the sweep tries again. A judged round
# also comes with the replay's `outcome`. Its kind has paid by then, and no receiver may depend on another.
round_settled = Signal()

# Sent with `round`, at most once, inside the transaction in which a moderator voids a round that was judged.
round_overturned = Signal()

# Sent with `room` and `now` under the lock of a reserved room, after each change to it. A receiver may seat people
# and start a round. It returns when it wants to hear of the room again, or None.
reserved_room_changed = Signal()

# Sent with `visitor` and `player` when a visitor signs in, before their seats pass to the account's player.
visitor_signed_in = Signal()
