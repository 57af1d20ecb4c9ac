from django.db import models


class Listed(models.Model):
    """An account's row on a board."""

    is_listed = models.BooleanField(
        default=True,
        help_text="A copy of the account's is_active, so that a board is counted from one index.",
    )

    class Meta:
        abstract = True
