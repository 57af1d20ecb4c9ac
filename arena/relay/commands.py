"""The JSON commands that a socket may send, and the function that each one calls."""

import json
from collections.abc import Callable

from arena.models import Player, Room
from arena.relay.frames import Malformed
from arena.rooms import actions
from foundation.errors import Refusal

# Each takes the room, the player, and the named parameters. Those are whole numbers, unless they are in OBJECTS.
COMMANDS: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "sit": (actions.sit, ()),
    "stand": (actions.stand, ()),
    "choose": (actions.choose_pet, ("pet",)),
    "ready": (actions.get_ready, ()),
    "add-bot": (actions.add_bot, ("level",)),
    "remove": (actions.remove, ("seat",)),
    "launch": (actions.launch, ()),
    "settings": (actions.change_settings, ("settings",)),
    "team": (actions.choose_team, ("seat", "team")),
    "shuffle": (actions.shuffle_teams, ()),
}
OBJECTS = {"settings"}


def parse_command(text: str, player: Player | None, connection_id: str) -> Callable[[Room], None]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("a text frame must be JSON") from None
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in COMMANDS:
        raise Malformed(f'a command is an object whose "type" is one of {", ".join(COMMANDS)}')
    function, parameters = COMMANDS[name]
    for parameter in parameters:
        _check(name, parameter, message.get(parameter))
    if player is None:
        raise Refusal("Sign in to take part.", status=403)

    def act(room: Room) -> None:
        # The sender may have been removed or suspended a moment ago.
        if not room.connections.filter(pk=connection_id).exists():
            raise Refusal("You are no longer in this room.", status=403)
        function(room, player, *(message[parameter] for parameter in parameters))

    return act


def _check(command: str, parameter: str, value: object) -> None:
    if parameter in OBJECTS:
        if not isinstance(value, dict):
            raise Malformed(f'"{command}" needs "{parameter}", an object')
    elif type(value) is not int or not 0 <= value < 2**63:
        raise Malformed(f'"{command}" needs "{parameter}", a whole number')
