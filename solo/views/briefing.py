"""What the pages of a stage and of a challenge share."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts.models import Rarity
from arena.models import BotLevel
from arena.serializers import cast_member
from pets.models import Pet
from pets.moves import MOVES, Move
from solo.stars import as_flags
from solo.trials import PLAIN_STATS, Json, Member, Trial

BEHAVIOURS = {
    "dummy": gettext_lazy("Stands still"),
    "brute": gettext_lazy("Only attacks"),
    "turtle": gettext_lazy("Always guards"),
    "sniper": gettext_lazy("Keeps away"),
    "runner": gettext_lazy("Runs away"),
    "follower": gettext_lazy("Follows you"),
}


@dataclass(frozen=True)
class Part:
    member: Member
    pet: Pet

    @property
    def move(self) -> Move:
        return MOVES[self.member.move]

    @property
    def label(self) -> str:
        role = self.member.role
        if self.member.ally:
            return _("Your ally")
        if role.get("giant"):
            return _("Boss")
        if role.get("wave"):
            return _("Joins later")
        if role.get("vital"):
            return pgettext("of the foes", "Leader")
        return str(BEHAVIOURS.get(role.get("behaviour", ""), BotLevel(self.member.level).label))


def briefing(trial: Trial, pets: dict[str, Pet], stars: int) -> Json:
    """The context of solo/_briefing.html. `stars` are those that the player has earned."""
    return {
        "trial": trial,
        "parts": [Part(member, pets[member.pet]) for member in trial.cast],
        "goals": list(zip(trial.star_goals, as_flags(stars), strict=True)),
    }


def unrecorded(trial: Trial, pets: dict[str, Pet], own: Pet, setup: Json) -> Json:
    """A fight that the browser runs by itself."""
    bots = [cast_member("Bot", each.level, pets[each.pet], Rarity.COMMON, PLAIN_STATS) for each in trial.cast]
    return {"setup": setup, "cast": [cast_member(_("You"), 0, own, Rarity.COMMON, PLAIN_STATS), *bots]}
