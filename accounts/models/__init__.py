from accounts.models.collection import OwnedPet, Rarity
from accounts.models.local_ledger import LocalAccount, LocalTransaction
from accounts.models.points import PointsEntry
from accounts.models.user import User
from accounts.models.wallet import Balance, Grant, Wallet

__all__ = [
    "Balance",
    "Grant",
    "LocalAccount",
    "LocalTransaction",
    "OwnedPet",
    "PointsEntry",
    "Rarity",
    "User",
    "Wallet",
]
