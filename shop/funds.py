"""Whether a wallet can pay. Asking first spares the buyer the fee of a transfer that would fail."""

from accounts.chain.transfers import FEE
from accounts.wallets.lamports import format_sol
from accounts.wallets.networks import Network
from shop.odds import PRICE

COST = PRICE + FEE


def why_unaffordable(balance: int, unsettled: int, rent_minimum: int, network: Network) -> str:
    """Empty if it can. Money stays set aside for each of the `unsettled` purchases."""
    left = balance - COST * (unsettled + 1)
    if left == 0 or left >= rent_minimum:
        return ""
    if unsettled:
        return "Your balance is set aside for a purchase that is still settling."
    if left < 0:
        cost = f"{format_sol(COST)} {network.unit}"
        return f"With its fee a pet costs {cost}, and you have {format_sol(balance)}."
    return (
        f"That would leave {format_sol(left)} {network.unit}, and Solana allows only an empty wallet or one with "
        f"at least {format_sol(rent_minimum)}. Add {format_sol(rent_minimum - left)} first."
    )
