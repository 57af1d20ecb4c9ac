from django.dispatch import Signal

# Sent with `user_id` once a suspension or a deletion has been committed.
account_closed = Signal()
