"""Points and rounds from before this app count in their weeks, their seasons and their pets' records."""

from collections import defaultdict
from datetime import UTC
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef, Q

REVERSAL_OF = "reversal of "
BATCH = 2000


def count_points(apps: Any, schema_editor: Any) -> None:
    """The periodic task then closes the seasons that are over."""
    PeriodScore, Season = apps.get_model("rankings.PeriodScore"), apps.get_model("rankings.Season")
    ledger = apps.get_model("accounts.PointsEntry").objects.order_by("user")
    rows = ledger.values_list("user", "user__is_active", "reference", "earned_at", "amount", "wins")
    scores, months = [], set()
    for (user_id, is_active), own in groupby(rows.iterator(), itemgetter(0, 1)):
        entries = {reference: rest for _, _, reference, *rest in own}
        sums = defaultdict(lambda: [0, 0])
        for reference, entry in entries.items():
            earned_at = entries.get(reference.removeprefix(REVERSAL_OF), entry)[0].astimezone(UTC)
            months.add(f"{earned_at:%Y-%m}")
            for period in (f"{earned_at:%G-W%V}", f"{earned_at:%Y-%m}"):
                sums[period][0] += entry[1]
                sums[period][1] += entry[2]
        scores += [
            PeriodScore(period=period, user_id=user_id, points=points, wins=wins, is_listed=is_active)
            for period, (points, wins) in sums.items()
        ]
        if len(scores) >= BATCH:
            PeriodScore.objects.bulk_create(scores)
            scores = []
    PeriodScore.objects.bulk_create(scores)
    Season.objects.bulk_create(Season(month=month) for month in months)


def count_rounds(apps: Any, schema_editor: Any) -> None:
    PetTotal, PetRecord = apps.get_model("rankings.PetTotal"), apps.get_model("rankings.PetRecord")
    people = apps.get_model("arena.Fighter").objects.filter(bot=None).order_by()
    rivals = people.filter(
        Q(team=None) | Q(team__lt=OuterRef("team")) | Q(team__gt=OuterRef("team")), round=OuterRef("round")
    ).exclude(pk=OuterRef("pk"))
    counted = people.filter(Exists(rivals), round__status="judged", pet__isnull=False)
    tally = {"fought_in": Count("pk"), "won_in": Count("pk", filter=Q(won=True))}
    PetTotal.objects.bulk_create(
        (
            PetTotal(pet_id=pet_id, rounds=rounds, wins=wins)
            for pet_id, rounds, wins in counted.values_list("pet").annotate(**tally)
        ),
        batch_size=BATCH,
    )
    by_account = counted.filter(user__isnull=False).values_list("pet", "user", "user__is_active")
    PetRecord.objects.bulk_create(
        (
            PetRecord(pet_id=pet_id, user_id=user_id, is_listed=is_active, rounds=rounds, wins=wins)
            for pet_id, user_id, is_active, rounds, wins in by_account.annotate(**tally)
        ),
        batch_size=BATCH,
    )


def forget(apps: Any, schema_editor: Any) -> None:
    for name in ("SeasonPlace", "Season", "PeriodScore", "PetRecord", "PetTotal"):
        apps.get_model("rankings", name).objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("rankings", "0001_initial")]
    operations = [
        migrations.RunPython(count_points, forget),
        migrations.RunPython(count_rounds, migrations.RunPython.noop),
    ]
