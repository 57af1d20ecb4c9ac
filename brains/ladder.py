"""Who fights whom on the ladder, and what follows. A pairing is two rounds with the seats swapped."""

import zlib
from collections import Counter
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.apps import apps as installed_apps
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from openskill.models import BradleyTerryFull

from arena.engine import CURRENT_RULES
from arena.kinds import Kind
from arena.models import BotLevel, Fighter, Round
from arena.rounds import input_log
from brains import house
from brains.duels import Contender, Json, play_duels
from brains.models import FIRST_RATING, FIRST_UNCERTAINTY, Brain, Result, Version
from brains.reports import report_on, result_of
from foundation.concurrency import HeavyWork
from pets.stats import EVEN_STATS

SETTLED_AFTER_ROUNDS = 40
NEAREST_RIVALS = 4
"""Above its rating, and as many below."""
CLAIM_LASTS = timedelta(seconds=30)
RATINGS_KEPT = 100
RESULTS_KEPT = 100
VERSIONS_KEPT = 30
HOUSE_UNCERTAINTY = 100

LADDER_WORK = HeavyWork("ladder rounds", may_wait=0)
# With this beta, 400 points are odds of ten to one. A version never changes, so its uncertainty only falls.
FORMULA = BradleyTerryFull(beta=123, tau=0, gamma=lambda *_: 1.0)


class LadderRound(Kind):
    name = "ladder"
    plural = "Ladder rounds"
    gives_experience = False
    is_listed = False

    def way_back(self, round_: Round) -> tuple[str, str]:
        return "/brains", _("Brains")


def waiting() -> QuerySet[Version]:
    """The versions that have pairings to play and no worker, from the one that is least known."""
    is_free = Q(claimed_until=None) | Q(claimed_until__lt=timezone.now())
    current = Brain.objects.active().values("version")
    return Version.objects.filter(is_free, is_settled=False, pk__in=current).order_by("rounds", "-created_at")


def play_next() -> bool:
    """Says whether there was a pairing to play. If its worker dies, the claim lapses and it is played again."""
    with LADDER_WORK.take():
        if not (own := _claim()):
            return False
        rival = _rival_of(own)
        one, other = (Contender(each.source, move=each.brain.move) for each in (own, rival))
        numbers = range(2 * own.pairings, 2 * own.pairings + 2)
        duels = LADDER_WORK.run(play_duels, one, other, zlib.crc32(own.pk.encode()), numbers)
    _store(own, rival, duels)
    return True


def _claim() -> Version | None:
    while version := waiting().select_related("brain__copy__pet").first():
        same = Version.objects.filter(
            pk=version.pk, claimed_until=version.claimed_until, pairings=version.pairings
        )
        if same.update(claimed_until=timezone.now() + CLAIM_LASTS):
            return version
    return None


def _rival_of(own: Version) -> Version:
    """Its league's boss while it may still pass, and then whichever of its neighbours it has met least."""
    if own.boss and own.may_pass_boss:
        return Brain.objects.get(pk=own.boss.name).current
    others = Brain.objects.active().exclude(pk=own.brain_id)
    near = [
        *others.filter(version__rating__gte=own.rating).order_by("version__rating")[:NEAREST_RIVALS],
        *others.filter(version__rating__lt=own.rating).order_by("-version__rating")[:NEAREST_RIVALS],
    ]
    met = Counter(own.results.values_list("rival", flat=True))
    versions: list[Version] = [each.current for each in near]
    return min(versions, key=lambda each: (met[each.brain_id], abs(each.rating - own.rating)))


@transaction.atomic
def _store(claimed: Version, opponent: Version, duels: list[Json]) -> None:
    locked = Version.objects.select_for_update(no_key=True).order_by("pk").in_bulk([claimed.pk, opponent.pk])
    own, rival = locked.get(claimed.pk), locked.get(opponent.pk)
    if own is None or rival is None or own.pairings != claimed.pairings:
        return  # One of them is gone, or another worker has stored this pairing.
    for played in duels:
        _keep(played, [opponent, claimed] if played["slot"] else [claimed, opponent])
        _rate(own, rival, result_of(played, played["slot"]))
    if own.may_pass_boss:
        own.boss_rounds += len(duels)
        own.boss_wins += sum(result_of(each, each["slot"]) == "win" for each in duels)
        if own.boss_wins >= house.WINS_TO_PASS:
            own.league, own.boss_wins, own.boss_rounds = own.league + 1, 0, 0
    own.pairings, own.claimed_until = own.pairings + 1, None
    for each in (own, rival):
        each.is_settled |= each.rounds >= SETTLED_AFTER_ROUNDS and not each.may_pass_boss
        each.history = [*each.history, round(each.rating)][-RATINGS_KEPT:]
        each.save()


def _rate(own: Version, rival: Version, result: str) -> None:
    before = [[FORMULA.rating(each.rating, each.uncertainty)] for each in (own, rival)]
    after = FORMULA.rate(before, ranks=[float(result == "loss"), float(result == "win")])
    for version, (rating,) in zip((own, rival), after, strict=True):
        version.rating, version.uncertainty, version.rounds = rating.mu, rating.sigma, version.rounds + 1


def _keep(played: Json, seated: list[Version]) -> None:
    """As an ordinary round, so that its replay needs neither a source nor the sandbox."""
    outcome, now = played["outcome"], timezone.now()
    round_ = Round.objects.create(
        kind=LadderRound.name,
        status=Round.Status.JUDGED,
        ended_at=now,
        rules=CURRENT_RULES,
        setup=played["setup"],
        log=b"".join(input_log.entry(*entry) for entry in played["log"]),
        ticks=outcome["ticks"],
    )
    for slot, (version, placing) in enumerate(zip(seated, outcome["fighters"], strict=True)):
        Fighter.objects.create(
            round=round_,
            slot=slot,
            bot=BotLevel.BRAIN,
            brain=version.pk,
            pet=version.brain.pet,
            rarity="common",
            won=slot == outcome["winner"],
            out_tick=placing["outTick"],
            **{name: placing[name] for name in ("place", "damage", "knockouts")},
            **asdict(EVEN_STATS),
        )
        Result.objects.create(
            round=round_,
            slot=slot,
            version=version,
            rival=seated[1 - slot].brain,
            outcome=result_of(played, slot),
            report=report_on(played, slot),
        )


def prune() -> None:
    """Each brain keeps its latest versions and ladder results. A round goes once neither side keeps it."""
    for brain in Brain.objects.all():
        old = brain.versions.exclude(pk=brain.version_id or "").values_list("pk", flat=True)[VERSIONS_KEPT:]
        Version.objects.filter(pk__in=list(old)).delete()
        results = Result.objects.filter(version__brain=brain, against_people=False)
        results.filter(pk__in=list(results.values_list("pk", flat=True)[RESULTS_KEPT:])).delete()
    Round.objects.filter(~Exists(Result.objects.filter(round=OuterRef("pk"))), kind=LadderRound.name).delete()


def open_ladder(using: str, apps: Any = installed_apps, **signal: Any) -> None:
    """Runs after every migration. It seats the bosses, and starts everybody again if the rules are new."""
    if "brains" not in {config.label for config in apps.get_app_configs()}:
        return  # only some apps have been migrated
    with transaction.atomic():
        stale = Version.objects.exclude(rules=CURRENT_RULES)
        Result.objects.filter(version__in=stale, against_people=False).delete()
        counts = dict.fromkeys(["rounds", "league", "boss_wins", "boss_rounds", "pairings"], 0)
        fresh = {"rating": FIRST_RATING, "uncertainty": FIRST_UNCERTAINTY, "history": [], "is_settled": False}
        stale.filter(brain__owner=None).delete()
        stale.update(rules=CURRENT_RULES, **fresh, **counts)
        for league, boss in enumerate(house.BOSSES.values()):
            brain, _ = Brain.objects.get_or_create(pk=boss.name, defaults={"is_open": True})
            start = {"rules": CURRENT_RULES, "rating": boss.rating, "uncertainty": HOUSE_UNCERTAINTY}
            always = {"source": boss.source, "league": league, "is_settled": True}
            brain.version, _ = brain.versions.update_or_create(
                number=1, defaults=always, create_defaults=always | start
            )
            brain.save()
