"""Results without a fight, for tests of what follows from a verdict."""

from datetime import UTC, datetime, timedelta

from allauth.account.models import EmailAddress
from django.db.models import F
from django.utils import timezone

from accounts.models import OwnedPet, PointsEntry, User
from arena.engine import Outcome, Placing
from arena.models import Round, player_of
from arena.rounds import input_log, referee
from arena.rounds.launch import Entrant, launch_round
from arena.rounds.locking import locked_round
from arena.rounds.verdict import Verdict
from harness.factories import make_pet, make_user
from pets.models import Pet
from rankings import seasons
from rankings.models import Rating
from rankings.tiers import PROVISIONAL_ROUNDS

BOT = None
LONG_AGO = datetime(2020, 2, 10, tzinfo=UTC)


def veterans(*handles):
    """Established accounts."""
    users = [make_user(handle, date_joined=timezone.now() - timedelta(days=30)) for handle in handles]
    for user in users:
        EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    return users


def launch(*sides, rated=True, pet=None):
    """Each side is an account, a visitor or BOT, or a list of them for a team."""
    copy = OwnedPet(pet=pet or Pet.objects.first() or make_pet())
    entrants = [
        Entrant(
            copy,
            player_of(each) if isinstance(each, User) else each,
            bot=1 if each is BOT else None,
            team=number if isinstance(side, list) else None,
        )
        for number, side in enumerate(sides)
        for each in (side if isinstance(side, list) else [side])
    ]
    return launch_round(entrants, rated=rated)


def settle(round_):
    """The referee stores a verdict in which the sides finished in the order that they were given."""
    places = [1 + (each.slot if each.team is None else each.team) for each in round_.fighters.all()]
    outcome = Outcome(
        winner=None,
        ticks=600,
        fighters=tuple(Placing(place, 50, 0, None) for place in places),
        state="",
        winners=tuple(slot for slot, place in enumerate(places) if place == 1),
        health_lost=(50,) * len(places),
    )
    log = b"".join(input_log.entry(0, slot, 1) for slot in range(len(places)))
    with locked_round(round_.pk) as locked:
        locked.ended_at = timezone.now()
        referee._settle(locked, Verdict(outcome, log, True, set(), round_.rules))
    return Round.objects.get(pk=round_.pk)


def play(*sides, **options):
    return settle(launch(*sides, **options))


def ratings():
    return {each.user.handle: each.number for each in Rating.objects.select_related("user")}


def make_history(handle):
    """Give an account a tier, rivals and a badge for February 2020. Returns the slug of the pet that they used."""
    user, pet = User.objects.get(handle=handle), Pet.objects.public().first()
    rivals = veterans(*(f"{handle[:12]}_{number}" for number in range(3)))
    for number in range(PROVISIONAL_ROUNDS):
        play(*[user, rivals[number % 3]][:: -1 if number % 4 == 3 else 1], pet=pet)
    user.ledger.create(
        amount=100, wins=0, kind=PointsEntry.Kind.BONUS, reference="a prize", earned_at=LONG_AGO
    )
    User.objects.filter(pk=user.pk).update(points=F("points") + 100)
    seasons.close_due()
    return pet.slug
