"""What a publisher did, for the apps that `pets` may not import.

Each is sent inside the change's transaction, with `pet` and `was`, its status before.
"""

from django.dispatch import Signal

pet_replaced = Signal()
pet_withdrawn = Signal()
