from arena.models.players import Player, player_of
from arena.models.presence import Connection, WebProcess
from arena.models.rooms import BUILT_IN_BOTS, SEATS, TEAM_LETTERS, BotLevel, QueuePlace, Room, Seat
from arena.models.rounds import Fighter, LogBatch, Round

__all__ = [
    "BUILT_IN_BOTS",
    "SEATS",
    "TEAM_LETTERS",
    "BotLevel",
    "Connection",
    "Fighter",
    "LogBatch",
    "Player",
    "QueuePlace",
    "Room",
    "Round",
    "Seat",
    "WebProcess",
    "player_of",
]
