from django.dispatch import Signal

# Sent with `user_id` once a suspension, a deletion or a forced sign-out has been committed.
account_closed = Signal()
