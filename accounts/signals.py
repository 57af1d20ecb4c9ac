from django.dispatch import Signal

# Sent with `user_id` once a suspension, a deletion or a forced sign-out has been committed.
account_closed = Signal()
# Sent with `user_id` just before that, for a suspension or a deletion. No lock is held.
account_leaving = Signal()

# Sent with `request` when somebody who is signed out opens any page of signing in or up.
sign_in_page_shown = Signal()
