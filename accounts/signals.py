from django.dispatch import Signal

# Sent with `user_id` once a suspension, a deletion or a forced sign-out has been committed.
account_closed = Signal()
# Sent with `user_id` just before that, for a suspension or a deletion. No lock is held.
account_leaving = Signal()
