"""What an organiser can do: create, edit, start or cancel a tournament, remove an entrant and repeat a match."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format

from accounts.models import User
from arena.rooms import settings
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit
from inbox.notices import notify
from tournaments import bracket, entering, starting
from tournaments.locking import changing_matches
from tournaments.models import FEWEST_ENTRANTS, Act, Entry, Match, Tournament

NEW_TOURNAMENTS = RateLimit("new tournaments", allowed=10, seconds=3600)
# A new time is mailed to every entrant.
EDITS = RateLimit("changes to this tournament", allowed=10, seconds=3600)
MOST_AT_ONCE = 10
MOST_REPEATS_OF_A_MATCH = 2
RESULT_IS_FINAL_AFTER = timedelta(minutes=10)


def create(
    organiser: User,
    name: str,
    *,
    played_as: str,
    public: bool,
    starts_at: datetime,
    wait: timedelta,
    room_settings: dict[str, Any],
) -> Tournament:
    settings.check(room_settings)
    if organiser.organised_tournaments.not_over().count() >= MOST_AT_ONCE:
        raise Refusal(f"You already have {MOST_AT_ONCE} tournaments to come. Cancel one first.", status=409)
    NEW_TOURNAMENTS.spend(organiser.pk)
    return Tournament.objects.create(
        organiser=organiser,
        name=name,
        format=played_as,
        is_public=public,
        starts_at=starts_at,
        wait=wait,
        settings=room_settings | settings.implied(room_settings),
    )


def edit(tournament_id: str, user: User, **fields: Any) -> None:
    """Takes fields of `Tournament`. Once it has started, only its name can change."""
    with _as_organiser(tournament_id, user) as tournament:
        if "settings" in fields:
            fields["settings"] |= settings.implied(fields["settings"])
        changed = {name: value for name, value in fields.items() if getattr(tournament, name) != value}
        if not changed:
            return
        if tournament.status != Tournament.Status.OPEN and set(changed) != {"name"}:
            raise Refusal("This tournament has started, so only its name can change.", status=409)
        has_visitors = tournament.entries.still_in().filter(player__user=None).exists()
        if has_visitors and changed.get("settings", {}).get("entry") == "accounts":
            raise Refusal(
                "Visitors have entered, so it cannot become rated or for accounts only.", status=409
            )
        EDITS.spend(tournament.pk)
        for name, value in changed.items():
            setattr(tournament, name, value)
        tournament.revision += 1
        tournament.acts.create(kind=Act.Kind.EDITED)
        if "starts_at" in changed:
            entering.remember_visitors(tournament)
            when = date_format(tournament.starts_at.astimezone(UTC), "l j F, H:i")
            tournament.tell_entrants(f"now starts on {when} UTC.", by_mail=True)


def start_early(tournament_id: str, user: User) -> None:
    with _as_organiser(tournament_id, user) as tournament:
        if tournament.status != Tournament.Status.OPEN:
            raise Refusal("This tournament has already started.", status=409)
        if not starting.has_enough(tournament):
            raise Refusal(f"A tournament needs {FEWEST_ENTRANTS} entrants to start.", status=409)
        tournament.acts.create(kind=Act.Kind.STARTED)
        starting.start(tournament)


def remove(tournament_id: str, user: User, entry_id: int) -> None:
    """Somebody who is fighting finishes that round first."""
    with _as_organiser(tournament_id, user) as tournament:
        _require_not_over(tournament)
        if not tournament.entries.filter(pk=entry_id, gone="").update(gone=Entry.Gone.REMOVED):
            raise Refusal("That entrant is no longer in this tournament.", status=404)
        tournament.acts.create(kind=Act.Kind.REMOVED, entry_id=entry_id)
        removed = tournament.entries.filter(pk=entry_id).values_list("player", flat=True)
        text, is_to_come = (
            f"The organiser removed you from “{tournament.name}”.",
            tournament.status == Tournament.Status.OPEN,
        )
        notify(removed, text, tournament.get_absolute_url(), by_mail=is_to_come)
        bracket.advance(tournament)


def repeat(tournament_id: str, user: User, match_id: int) -> None:
    """Have a match fought again from nothing, and with it every later match that it fed."""
    with _as_organiser(tournament_id, user) as tournament:
        match = tournament.matches.filter(pk=match_id).exclude(status=Match.Status.WAITING).first()
        if match is None:
            raise Refusal("That match has not begun, so it cannot be fought again.", status=409)
        if not may_repeat_matches(tournament):
            raise Refusal("This tournament’s result is final.", status=409)
        if tournament.acts.filter(match=match).count() >= MOST_REPEATS_OF_A_MATCH:
            raise Refusal(f"A match can be fought again only {MOST_REPEATS_OF_A_MATCH} times.", status=409)
        tournament.acts.create(kind=Act.Kind.REPEATED, match=match)
        bracket.undo(tournament, match)
        bracket.advance(tournament)


def cancel(tournament_id: str, user: User) -> None:
    with _as_organiser(tournament_id, user) as tournament:
        _require_not_over(tournament)
        tournament.acts.create(kind=Act.Kind.CANCELLED)
        bracket.cancel(tournament, "That was the organiser’s decision.")


def may_repeat_matches(tournament: Tournament) -> bool:
    if tournament.status == Tournament.Status.FINISHED and tournament.ended_at:
        return timezone.now() - tournament.ended_at < RESULT_IS_FINAL_AFTER
    return tournament.status == Tournament.Status.RUNNING


@contextmanager
def _as_organiser(tournament_id: str, user: User) -> Iterator[Tournament]:
    with changing_matches(tournament_id) as tournament:
        if tournament.organiser_id != user.pk:
            raise Refusal("Only the tournament’s organiser can do that.", status=403)
        yield tournament


def _require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal("This tournament is over.", status=409)
