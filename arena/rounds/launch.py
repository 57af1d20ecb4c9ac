"""Starting a round. Everything that its replay will need is fixed and stored here."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db import transaction

from accounts.models import OwnedPet
from arena.arenas import random_arena
from arena.engine import CURRENT_RULES
from arena.kinds import kind_named
from arena.models import Fighter, Player, Room, Round, Seat
from foundation.errors import Refusal
from pets.stats import Stats


@dataclass(frozen=True)
class Entrant:
    """A player or a bot, with the copy of a pet that they fight with. The copy need not be a saved one."""

    copy: OwnedPet
    player: Player | None = None
    bot: int | None = None
    team: int | None = None
    bot_seat: Seat | None = None
    set_stats: Stats | None = None
    """In place of the copy's own."""
    brain: str = ""

    @property
    def stats(self) -> Stats:
        return self.set_stats or self.copy.stats


@transaction.atomic
def launch_round(
    entrants: Sequence[Entrant],
    *,
    room: Room | None = None,
    kind: str = "room",
    rules: int = CURRENT_RULES,
    arena: str = "",
    series: int | None = None,
    rated: bool = False,
) -> Round:
    """Each entrant's slot is its index in `entrants`. With no `arena`, one is drawn at random."""
    if not kind_named(kind).may_be_rated and rated:
        raise Refusal(f"A round of the kind {kind!r} cannot be rated.")  # English
    setup = {"seed": secrets.randbits(32), "fighters": [_setup_of(entrant, rules) for entrant in entrants]}
    if rules > 1:
        setup["map"] = arena or random_arena()
    # Epochs go on counting from the room's last round, so that its stray frames are dropped too.
    epoch = room.round.epoch if room and room.round else 0
    round_ = Round.objects.create(
        kind=kind, room=room, series=series, is_rated=rated, rules=rules, setup=setup, epoch=epoch
    )
    Fighter.objects.bulk_create(
        Fighter(
            round=round_,
            slot=slot,
            team=entrant.team,
            player=entrant.player,
            user_id=entrant.player.user_id if entrant.player else None,
            nickname=entrant.player.nickname if entrant.player else "",
            bot=entrant.bot,
            brain=entrant.brain,
            bot_seat=entrant.bot_seat,
            pet=entrant.copy.pet,
            copy_id=entrant.copy.pk,
            level=entrant.copy.level,
            rarity=entrant.copy.rarity,
            **asdict(entrant.stats),
        )
        for slot, entrant in enumerate(entrants)
    )
    return round_


def _setup_of(entrant: Entrant, rules: int) -> dict[str, Any]:
    move = {"move": entrant.copy.pet.move} if rules > 1 else {}
    team = {} if entrant.team is None else {"team": entrant.team}
    who = {"bot": 0, "brain": entrant.brain} if entrant.brain else {"bot": entrant.bot or 0}
    return {"stats": asdict(entrant.stats), **who, **move, **team}
