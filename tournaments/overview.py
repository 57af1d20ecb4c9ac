"""A whole tournament, read in a few queries, for its page, its socket and the API.

Its words are in the language that is active when it is read.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import Prefetch
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from arena.models import Round
from arena.rooms import settings
from community.models import site_settings
from foundation import ordinals
from tournaments import bracket, plans, swiss
from tournaments.models import Act, Contender, Entry, Match, MatchRound, Tournament

ON_THE_PODIUM = 3


@dataclass(frozen=True)
class Place:
    """One line of a match's card."""

    contender: Contender
    label: str
    """The entrant's name, or who will fill it."""


@dataclass(frozen=True)
class Card:
    match: Match
    places: list[Place]
    may_be_repeated: bool

    @property
    def is_fighting(self) -> bool:
        return any(not each.round.is_settled for each in self.match.counted_rounds())

    @property
    def watch_url(self) -> str:
        return f"{self.match.room.get_absolute_url()}?watch" if self.match.room else ""

    @property
    def replays(self) -> list[Round]:
        return [
            each.round for each in self.match.counted_rounds() if each.round.status == Round.Status.JUDGED
        ]


@dataclass(frozen=True)
class Phase:
    name: str
    rows: list[Card | None]
    """None where a bye took the place of a match."""


class Overview:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        entries = tournament.entries.select_related("player__user", "pet").order_by("seed", "pk")
        self._entries = {entry.pk: entry for entry in entries}
        rounds = MatchRound.objects.select_related("round").only("match", "attempt", "round__status")
        matches = tournament.matches.select_related("room")
        self._matches = {
            each.pk: each for each in matches.prefetch_related("contenders", Prefetch("rounds", rounds))
        }
        self.last_phase = max((match.phase for match in self._matches.values()), default=0)
        self.cards = [self._card(match) for match in self._matches.values()]
        champion = self.champion
        self.why_no_trophy = (
            bracket.why_no_trophy(tournament, champion) if champion and not champion.has_trophy else ""
        )
        self.champion_may_sign_up = bool(
            champion and champion.has_trophy and champion.nickname and not site_settings().members_only
        )
        self.acts: list[Act] = list(tournament.acts.select_related("entry__player__user", "match"))

    @cached_property
    def entries(self) -> list[Entry]:
        """By place once there are places, and by seed once there are seeds."""
        kept = (entry for entry in self._entries.values() if entry.is_listed)
        return sorted(kept, key=lambda entry: entry.place or len(self._entries) + 1)

    @cached_property
    def entries_by_player(self) -> dict[int, Entry]:
        """Somebody who withdrew before the start is like anyone who never entered."""
        known = (each for each in self._entries.values() if each.is_listed or each.gone == Entry.Gone.REMOVED)
        return {entry.player_id: entry for entry in known if entry.player_id}

    @cached_property
    def furthest(self) -> dict[int, tuple[Match, Contender]]:
        """By entry: the last match that it has reached."""
        places = ((card.match, place.contender) for card in self.cards for place in card.places)
        return {contender.entry_id: (match, contender) for match, contender in places if contender.entry_id}

    @cached_property
    def live(self) -> list[Card]:
        """The best to watch first: rounds that are being fought, and then the later phases."""
        cards = (card for card in self.cards if card.watch_url)
        return sorted(cards, key=lambda card: (not card.is_fighting, -card.match.phase))

    @property
    def podium(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.place and entry.place <= ON_THE_PODIUM]

    @property
    def champion(self) -> Entry | None:
        return next((entry for entry in self.podium if entry.place == 1), None)

    @property
    def terms(self) -> list[settings.Option]:
        """The settings that a player would want to know before entering."""
        chosen = settings.chosen(self.tournament.any_room)
        return [chosen[name] for name in ("series", "rated", "arena", "stats", "pets")]

    @cached_property
    def table(self) -> list[swiss.Record]:
        """Empty but for a Swiss tournament that has started."""
        if not (self.tournament.is_swiss and self.cards):
            return []
        everyone = swiss.table((each for each in self._entries.values() if each.seed), self._matches.values())
        listed = [each for each in everyone if each.entry.is_listed]
        return sorted(listed, key=lambda each: each.entry.place or len(everyone) + 1)

    @property
    def takes_entries(self) -> bool:
        if self.tournament.is_swiss and self.tournament.status == Tournament.Status.RUNNING:
            return self.last_phase + 1 < (self.tournament.stages or 0)
        return self.tournament.takes_entries

    @cached_property
    def phases(self) -> list[Phase]:
        """A Swiss tournament's latest comes first."""
        if self.tournament.is_swiss:
            stages = groupby(self.cards, key=lambda card: card.match.phase + 1)
            name = pgettext("tournament stage", "Stage %(number)s of %(count)s")
            return [
                Phase(name % {"number": number, "count": self.tournament.stages}, [*cards])
                for number, cards in stages
            ][::-1]
        is_duels = self.tournament.format == Tournament.Format.DUELS
        count = self.cards[-1].match.phase + 1 if self.cards else 0
        phases = []
        for phase in range(count):
            by_row = {card.match.row: card for card in self.cards if card.match.phase == phase}
            left = count - phase - 1
            rows = [by_row.get(row) for row in range(2**left if is_duels else len(by_row))]
            phases.append(Phase(plans.phase_name(left, is_duels=is_duels, phase=phase), rows))
        return phases

    def _card(self, match: Match) -> Card:
        contenders = list(match.contenders.all())
        for contender in contenders:
            contender.entry = self._entries.get(contender.entry_id or 0)
        if self.tournament.format == Tournament.Format.HEATS:
            contenders.sort(key=lambda each: each.rank or len(self._entries) + 1)
        is_built_on = self.tournament.is_swiss and match.phase < self.last_phase
        may_be_repeated = match.status != Match.Status.WAITING and not is_built_on
        return Card(match, [Place(each, self._label(each)) for each in contenders], may_be_repeated)

    def _label(self, contender: Contender) -> str:
        source = self._matches.get(contender.source_id or 0)
        if contender.entry:
            return contender.entry.name
        if source is None or source.status == Match.Status.DONE:
            return pgettext("place in a bracket", "Nobody")
        if source.advancing == 1:
            return _("Winner of %(match)s") % {"match": source.title}
        rank = ordinals.place(contender.source_rank or 1)
        return _("%(place)s in %(match)s") % {"place": rank, "match": source.title}
