from itertools import islice

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations
from django.db.models import OuterRef, Subquery

BATCH = 500
STATS = ("power", "speed", "defense", "stamina")


def fill_players(apps: Apps, schema_editor: object) -> None:
    Player, Room = apps.get_model("arena", "Player"), apps.get_model("arena", "Room")
    accounts = apps.get_model(settings.AUTH_USER_MODEL).objects.values_list("pk", "date_joined")
    Player.objects.bulk_create((Player(user_id=pk, created_at=joined) for pk, joined in accounts), BATCH)

    def player_of(field: str) -> Subquery:
        return Subquery(Player.objects.filter(user=OuterRef(field)).values("pk"))

    for name in ("Connection", "Fighter", "Seat"):
        apps.get_model("arena", name).objects.update(player=player_of("user"))
    Room.objects.update(owner=player_of("creator"))
    for room in Room.objects.filter(barred__isnull=False).distinct():
        room.removed.set(Player.objects.filter(user__in=room.barred.all()))


def fill_rounds(apps: Apps, schema_editor: object) -> None:
    Room, Round = apps.get_model("arena", "Room"), apps.get_model("arena", "Round")
    Round.objects.update(room=Subquery(Room.objects.filter(round=OuterRef("pk")).values("pk")))
    ids = iter(list(Round.objects.values_list("pk", flat=True)))
    while batch := list(islice(ids, BATCH)):
        rounds = list(Round.objects.filter(pk__in=batch).only("seed").prefetch_related("fighters"))
        for round_ in rounds:
            fighters = [
                {"stats": {stat: getattr(each, stat) for stat in STATS}, "bot": each.bot or 0}
                for each in round_.fighters.all()
            ]
            round_.setup = {"seed": round_.seed, "fighters": fighters}
        Round.objects.bulk_update(rounds, ["setup"])


class Migration(migrations.Migration):
    dependencies = [("arena", "0002_players_and_setups")]

    operations = [migrations.RunPython(fill_players), migrations.RunPython(fill_rounds)]
