from accounts.models.collection import OwnedPet, Rarity
from accounts.models.points import PointsEntry
from accounts.models.user import User
from accounts.models.wallet import Wallet

__all__ = ["OwnedPet", "PointsEntry", "Rarity", "User", "Wallet"]
