"""Where one person stands in a tournament, and where they should go. static/tournaments/follow.js reads this."""

from typing import Any

from django.utils.translation import gettext as _

from foundation.ordinals import place
from tournaments.models import Act, Contender, Entry, Match, Tournament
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
        return "out", _("You withdrew.") if entry.gone == Entry.Gone.WITHDREW else _(
            "The organiser removed you."
        )
    if overview.table and (state := _swiss_state(overview, entry)):
        return state
    if entry.pk not in overview.furthest:
        return "entered", _("You are in. Keep this page open, and it takes you to each of your matches.")
    return _state_in(*overview.furthest[entry.pk])


def _state_in(match: Match, contender: Contender) -> tuple[str, str]:
    named = {"match": match.title}
    if contender.missed and match.is_final:
        return "out", _("You are out, because the final waited for you in vain.")
    if contender.missed:
        return "out", _("You are out, because %(match)s waited for you in vain.") % named
    if match.status == Match.Status.DONE:
        return "out", _("You went out in the final.") if match.is_final else _(
            "You went out in %(match)s."
        ) % named
    if match.room:
        return "called", _("Your match is ready: %(match)s.") % named
    if match.is_final:
        return "waiting", _("You are in the final, which waits for other results. We will take you there.")
    return "waiting", _(
        "You are in %(match)s, which waits for other results. We will take you there."
    ) % named


def _swiss_state(overview: Overview, entry: Entry) -> tuple[str, str] | None:
    """None while they have a match to fight."""
    if entry.is_away:
        return "away", _("You missed a match, so you are not being paired.")
    match, _contender = overview.furthest.get(entry.pk, (None, None))
    if match and match.status != Match.Status.DONE:
        return None
    rank, record = next((n, each) for n, each in enumerate(overview.table, 1) if each.entry == entry)
    values = {"place": place(rank), "wins": record.wins, "played": record.played}
    so_far = _("You are %(place)s, with %(wins)s of %(played)s won.") % values if match else _("You are in.")
    if overview.takes_entries:
        to_come = _("The next stage starts when this one is over, and we will take you there.")
    else:
        to_come = _("The last matches are being fought.")
    return "waiting", f"{so_far} {to_come}"


def _ending(overview: Overview, entry: Entry | None) -> str:
    if overview.tournament.status == Tournament.Status.CANCELLED:
        return _("This tournament was cancelled. %(reason)s") % {
            "reason": overview.tournament.why_cancelled_text
        }
    if overview.champion is None:
        return _("This tournament is over, and nobody came to win it.")
    if entry == overview.champion:
        if overview.why_no_trophy:
            return _("You won, but without a trophy. The podium says why.")
        if overview.champion_may_sign_up:
            return _("You are the champion! Sign up to keep the trophy.")
        return _("You are the champion!")
    named = {"name": overview.champion.name}
    if entry and entry.place:
        return _("%(name)s is the champion. You came %(place)s.") % (named | {"place": place(entry.place)})
    return _("%(name)s is the champion.") % named
