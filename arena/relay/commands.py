"""The JSON commands that a socket may send, and the function that each one calls."""

import json
from collections.abc import Callable

from accounts.models import User
from arena import rooms
from arena.models import Room
from arena.relay.frames import Malformed
from foundation.errors import Refusal

# Each takes the room, the user, and the named whole numbers.
COMMANDS: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "sit": (rooms.sit, ()),
    "stand": (rooms.stand, ()),
    "choose": (rooms.choose_pet, ("pet",)),
    "ready": (rooms.get_ready, ()),
    "add-bot": (rooms.add_bot, ("level",)),
    "remove": (rooms.remove, ("seat",)),
    "launch": (rooms.launch, ()),
}


def read_command(text: str, user: User | None, connection_id: str) -> Callable[[Room], None]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed("a text frame must be JSON") from None
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in COMMANDS:
        raise Malformed(f'a command is an object whose "type" is one of {", ".join(COMMANDS)}')
    function, parameters = COMMANDS[name]
    for parameter in parameters:
        if type(message.get(parameter)) is not int or not 0 <= message[parameter] < 2**63:
            raise Malformed(f'"{name}" needs "{parameter}", a whole number')
    if user is None:
        raise Refusal("Sign in to take part.", status=403)

    def act(room: Room) -> None:
        # The sender may have been removed or suspended a moment ago.
        if not room.connections.filter(pk=connection_id).exists():
            raise Refusal("You are no longer in this room.", status=403)
        function(room, user, *(message[parameter] for parameter in parameters))

    return act
