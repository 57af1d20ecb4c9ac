"""Every amount is a whole number of lamports until it is shown."""

from django.utils.formats import number_format

SOL = 1_000_000_000


def format_sol(lamports: int, places: int = 9) -> str:
    """Exact by default. Fewer places round down, so a balance never looks larger than it is."""
    whole, fraction = divmod(abs(lamports), SOL)
    digits = f"{fraction:09}"[:places].rstrip("0")
    amount = number_format(f"{whole}.{digits}".rstrip("."), force_grouping=True)
    return f"−{amount}" if lamports < 0 else amount
