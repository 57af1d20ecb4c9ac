"""A busy site's rows, written straight into the tables. The same numbers always give the same rows.

It is the worst case for the boards: every account is on every one of them.
"""

import random
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import OwnedPet, User
from arena.models import Fighter, Player, Round
from benchmarks.catalogue.population import analyse, grow_pets
from pets.models import Pet
from rankings import seasons
from rankings.models import PeriodScore, PetRecord, PetTotal, RatedResult, RatedRound, Rating, Season
from rankings.periods import season_of, week_of
from rankings.tiers import PROVISIONAL_ROUNDS

PETS, FIGHTERS_A_ROUND = 1000, 4
# Account 1 fights in one round of this many.
REGULAR_EVERY = 100


def populate(accounts: int, results: int) -> None:
    grow_pets(PETS)
    pets = list(Pet.objects.values_list("pk", flat=True))
    dice, everyone = random.Random(0), range(1, accounts + 1)
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA cache_size = -1000000")  # for this connection only, and not the server's
    with transaction.atomic():
        _add_accounts(dice, everyone, pets)
        _add_rounds(dice, everyone, pets, results // FIGHTERS_A_ROUND)
    analyse()
    seasons.close_due()
    analyse()


def _add_accounts(dice: random.Random, everyone: range, pets: Sequence[int]) -> None:
    def score() -> tuple[int, int]:
        wins = min(int(dice.paretovariate(1.2)), 5000)
        return wins * 100 + 25 * dice.randrange(wins), wins

    now = timezone.now()
    last_season = season_of(season_of(now).starts_at - timedelta(days=1)).key
    Season.objects.bulk_create([Season(month=last_season), Season(month=season_of(now).key)])
    _insert(
        User(password="!"),
        "id handle email points wins",
        ((n, f"player{n}", f"player{n}@example.com", *score()) for n in everyone),
    )
    _insert(Player(), "id user_id", ((n, n) for n in everyone))
    _insert(OwnedPet(), "owner_id pet_id", ((n, pets[n % len(pets)]) for n in everyone))
    for period in (week_of(now).key, season_of(now).key, last_season):
        _insert(PeriodScore(period=period), "user_id points wins", ((n, *score()) for n in everyone))
    _insert(
        Rating(is_provisional=False),
        "user_id number rounds",
        ((n, round(dice.gauss(1500, 200)), PROVISIONAL_ROUNDS + dice.randrange(30)) for n in everyone),
    )
    # Everybody has won with the first pet.
    _insert(PetRecord(pet_id=pets[0], rounds=5000), "user_id wins", ((n, score()[1]) for n in everyone))
    PetTotal.objects.create(pet_id=pets[0], rounds=5000 * len(everyone), wins=len(everyone))


def _add_rounds(dice: random.Random, everyone: range, pets: Sequence[int], count: int) -> None:
    start = timezone.now() - timedelta(seconds=count * 10)
    times = [
        connection.ops.adapt_datetimefield_value(start + timedelta(seconds=n * 10)) for n in range(count)
    ]
    _insert(
        Round(status=Round.Status.JUDGED, is_rated=True, rules=2, ticks=2400),
        "id started_at ended_at",
        ((f"{n:012x}", at, at) for n, at in enumerate(times)),
    )
    _insert(RatedRound(), "id round_id at", ((n + 1, f"{n:012x}", at) for n, at in enumerate(times)))
    fights = [
        (n * FIGHTERS_A_ROUND + slot + 1, n, slot, 1 if slot == n % REGULAR_EVERY == 0 else account)
        for n in range(count)
        for slot, account in enumerate(dice.sample(everyone[1:], FIGHTERS_A_ROUND))
    ]
    _insert(
        Fighter(rarity="common", power=50, speed=50, defense=50, stamina=50, rating=1500, rating_change=0),
        "id round_id slot place won user_id player_id pet_id",
        (
            (pk, f"{n:012x}", slot, slot + 1, slot == 0, account, account, pets[account % len(pets)])
            for pk, n, slot, account in fights
        ),
    )
    _insert(
        RatedResult(was_new=False, counts=True, sigma=100),
        "fighter_id rated_round_id side place account mu",
        ((pk, n + 1, slot, slot + 1, account, 1400 + pk % 200) for pk, n, slot, account in fights),
    )


def _insert(example: Model, columns: str, rows: Iterable[tuple[Any, ...]]) -> None:
    """Rows that differ from `example` in these columns. `bulk_create` would take minutes over a million."""
    given = columns.split()
    rest = [
        each for each in example._meta.concrete_fields if each.column not in given and not each.primary_key
    ]
    same = tuple(each.get_db_prep_save(_value(example, each), connection) for each in rest)
    names = ", ".join(map(connection.ops.quote_name, given + [str(each.column) for each in rest]))
    into, marks = f"{example._meta.db_table} ({names})", ", ".join(["%s"] * (len(given) + len(rest)))
    whole = (row + same for row in rows)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for row in whole:
                    copy.write_row(row)
        while batch := list(islice(whole, 10_000)):
            cursor.executemany(f"INSERT INTO {into} VALUES ({marks})", batch)


def _value(example: Model, field: Any) -> Any:
    value = field.pre_save(example, add=True)
    return field.db_default if hasattr(value, "resolve_expression") else value
