"""Tournaments driven through the same functions that views and sockets call, with no socket."""

from datetime import timedelta

from django.utils import timezone

from arena.models import Player, player_of
from arena.rooms import actions
from arena.rounds import input_log, referee
from tests.support import rooms
from tournaments import attendance, entering, organising
from tournaments.models import Match
from tournaments.overview import Overview
from tournaments.standing import standing_of


def make_tournament(organiser, entrants=0, *, played_as="duels", public=True, **settings):
    """`entrants` is a list of people, or a number of visitors, who are named P1, P2 and so on."""
    tournament = organising.create(
        organiser,
        name="Friday night",
        format=played_as,
        is_public=public,
        starts_at=timezone.now() + timedelta(minutes=5),
        wait=timedelta(minutes=1),
        settings={"arena": "ring"} | settings,
    )
    if isinstance(entrants, int):
        entrants = [rooms.make_visitor(f"P{number + 1}") for number in range(entrants)]
    for person in entrants:
        entering.enter(tournament.pk, person if isinstance(person, Player) else player_of(person))
    return tournament


def started(organiser, entrants, **options):
    tournament = make_tournament(organiser, entrants, **options)
    organising.start_early(tournament.pk, organiser)
    tournament.refresh_from_db()
    return tournament


def open_matches(tournament):
    return list(tournament.matches.filter(status=Match.Status.OPEN))


def players_of(match):
    """Best seed first."""
    return [entry.player for entry in sorted(match.still_in(), key=lambda entry: entry.seed)]


def gather(match, players=None):
    """They come to the room, and say that they are ready."""
    players = players_of(match) if players is None else players
    for player in players:
        rooms.enter(match.room, player)
    for player in players:
        rooms.act(match.room, actions.get_ready, player)


def end_round(room, *ranking, together=False):
    """The round ends with the players in this order, or with `together` as a draw."""
    slots = dict(room.round.fighters.values_list("player", "slot"))
    losers = [slots[each.pk] for each in (ranking if together else ranking[:0:-1])]
    log = b"".join(
        input_log.forfeit(0 if together else tick, slot, room.round.rules) for tick, slot in enumerate(losers)
    )
    rooms.end_epoch(room, log, len(losers) + 3, over=True)


def fight(match, *ranking, together=False):
    """One judged round. Unless a ranking is given, the better seed does better."""
    room, ranking = match.room, ranking or players_of(match)
    gather(match)
    end_round(room, *ranking, together=together)
    referee.judge(room.round_id)
    match.refresh_from_db()
    return room


def play_out(tournament):
    while matches := open_matches(tournament):
        fight(matches[0])
    tournament.refresh_from_db()


def follow_for(tournament, seconds, wait):
    """Time passes while somebody has the page open."""
    for _ in range(seconds // 5):
        wait(5)
        attendance.note(tournament.pk, timezone.now())
    for match in open_matches(tournament):
        rooms.message(match.room)
    tournament.refresh_from_db()


def standing(tournament, player):
    tournament.refresh_from_db()
    return standing_of(Overview(tournament), player.pk)


def places(tournament):
    """By seed."""
    return list(tournament.entries.order_by("seed").values_list("place", flat=True))
