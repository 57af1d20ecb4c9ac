"""Where one person stands in a tournament, and where they should go. static/tournaments/follow.js reads this."""

from typing import Any

from django.contrib.humanize.templatetags.humanize import ordinal

from tournaments.models import Act, Entry, Match, Tournament
from tournaments.overview import Overview

# How long a page waits before it takes its player on: time to read the call, or to see how their last round ended.
LEAVES_THE_PAGE_AFTER_S = 1.5
LEAVES_A_ROOM_AFTER_S = 5


def standing_of(overview: Overview, player_id: int | None) -> dict[str, Any]:
    """`state` is one of watching, entered, waiting, called, away, out and over."""
    tournament, entry = overview.tournament, overview.entries_by_player.get(player_id or 0)
    state, text = _state(overview, entry)
    match = overview.furthest[entry.pk][0] if entry and state == "called" else None
    return {
        "type": "standing",
        "name": tournament.name,
        "status": tournament.status,
        "entry": entry.pk if entry else None,
        "state": state,
        "text": text,
        "room": match.room.get_absolute_url() if match and match.room else None,
        "isVisitorChampion": overview.champion_may_sign_up and entry == overview.champion,
        "edits": sum(act.kind == Act.Kind.EDITED for act in overview.acts),
        "takesEntries": overview.takes_entries,
        "canWatch": bool(overview.live),
        "leaveAfter": {"page": LEAVES_THE_PAGE_AFTER_S, "room": LEAVES_A_ROOM_AFTER_S},
    }


def _state(overview: Overview, entry: Entry | None) -> tuple[str, str]:
    if overview.tournament.is_over:
        return "over", _ending(overview, entry)
    if entry is None:
        return "watching", ""
    if entry.gone:
        return "out", "You withdrew." if entry.gone == Entry.Gone.WITHDREW else "The organiser removed you."
    if overview.table and (state := _swiss_state(overview, entry)):
        return state
    if entry.pk not in overview.furthest:
        return "entered", "You are in. Keep this page open, and it takes you to each of your matches."
    match, contender = overview.furthest[entry.pk]
    if contender.missed:
        return "out", f"You are out, because {_the(match)} waited for you in vain."
    if match.status == Match.Status.DONE:
        return "out", f"You went out in {_the(match)}."
    if match.room:
        return "called", f"Your match is ready: {match.name}."
    return "waiting", f"You are in {_the(match)}, which waits for other results. We will take you there."


def _swiss_state(overview: Overview, entry: Entry) -> tuple[str, str] | None:
    """None while they have a match to fight."""
    if entry.is_away:
        return "away", "You missed a match, so you are not being paired."
    match, _ = overview.furthest.get(entry.pk, (None, None))
    if match and match.status != Match.Status.DONE:
        return None
    place, record = next((n, each) for n, each in enumerate(overview.table, 1) if each.entry == entry)
    so_far = (
        f"You are {ordinal(place)}, with {record.wins} of {record.played} won." if match else "You are in."
    )
    if overview.takes_entries:
        return "waiting", f"{so_far} The next stage starts when this one is over, and we will take you there."
    return "waiting", f"{so_far} The last matches are being fought."


def _ending(overview: Overview, entry: Entry | None) -> str:
    if overview.tournament.status == Tournament.Status.CANCELLED:
        return f"This tournament was cancelled. {overview.tournament.why_cancelled}"
    if overview.champion is None:
        return "This tournament is over, and nobody came to win it."
    if entry == overview.champion:
        if overview.why_no_trophy:
            return "You won, but without a trophy. The podium says why."
        return "You are the champion!" + (
            " Sign up to keep the trophy." if overview.champion_may_sign_up else ""
        )
    own = f" You came {ordinal(entry.place)}." if entry and entry.place else ""
    return f"{overview.champion.name} is the champion.{own}"


def _the(match: Match) -> str:
    return "the final" if match.is_final else match.name
