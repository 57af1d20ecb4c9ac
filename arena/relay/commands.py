"""The JSON commands that a socket may send, and the function that each one calls."""

import json
from collections.abc import Callable

from django.core.validators import slug_re
from django.utils.translation import gettext as _

from arena.models import Player, Room
from arena.relay.frames import Malformed
from arena.rooms import actions, people, presence, queue
from foundation.errors import Refusal

# Each takes the room, the player, and the named parameters. Those are whole numbers, unless OTHER_TYPES has them.
COMMANDS: dict[str, tuple[Callable[..., None], tuple[str, ...]]] = {
    "sit": (actions.sit, ()),
    "queue": (queue.join, ()),
    "stand": (actions.stand, ()),
    "choose": (actions.choose_pet, ("pet",)),
    "borrow": (actions.borrow_pet, ("slug",)),
    "ready": (actions.get_ready, ()),
    "add-bot": (actions.add_bot, ("level",)),
    "remove-bot": (people.remove_bot, ("bot",)),
    "remove": (people.remove, ("player",)),
    "bench": (people.bench, ("player",)),
    "free-seat": (people.free_seat, ("player",)),
    "let-back": (people.let_back, ("player",)),
    "hand-over": (people.hand_over, ("player",)),
    "launch": (actions.launch, ()),
    "settings": (actions.change_settings, ("settings",)),
    "team": (actions.choose_team, ("seat", "team")),
    "controller": (presence.use_as_controller, ("on",)),
    "shuffle": (actions.shuffle_teams, ()),
}
OTHER_TYPES: dict[str, tuple[Callable[[object], bool], str]] = {
    "settings": (lambda value: isinstance(value, dict), "an object"),
    "slug": (lambda value: isinstance(value, str) and bool(slug_re.match(value)), "a pet’s id"),
}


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
        raise Refusal(_("Sign in to take part."), status=403)

    def act(room: Room) -> None:
        # The sender may have been removed or suspended a moment ago.
        if not room.connections.filter(pk=connection_id).exists():
            raise Refusal(_("You are no longer in this room."), status=403)
        function(room, player, *(message[parameter] for parameter in parameters))

    return act


def _check(command: str, parameter: str, value: object) -> None:
    fits, kind = OTHER_TYPES.get(parameter, (_is_whole_number, "a whole number"))
    if not fits(value):
        raise Malformed(f'"{command}" needs "{parameter}", {kind}')


def _is_whole_number(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**63
