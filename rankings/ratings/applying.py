"""Works out a run of rated rounds from the results before it. A verdict and a rebuild both come through here."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.conf import settings
from django.db.models import Max, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from arena.models import Fighter, Round
from rankings.models import RatedResult, RatedRound, Rating
from rankings.skill.formula import Change, Skill, in_words
from rankings.skill.history import WINS_ARE_REMEMBERED, History
from rankings.tiers import PROVISIONAL_ROUNDS, tier_name, tier_of

RESULT_FIELDS = ["counts", "side", "place", "left", "mu", "sigma", "from_new_accounts", "rounds"]
FIGHTER_FIELDS = ["rating", "rating_change", "rating_is_provisional", "rating_note"]
LONGEST_NOTE = Fighter._meta.get_field("rating_note").max_length


def apply(run: Sequence[RatedRound]) -> None:
    """The caller holds the `RatingLock`, and no rated round is missing from the middle of `run`."""
    of_run = RatedResult.objects.filter(rated_round__in=run).select_related("fighter__user")
    results = list(of_run.order_by("rated_round", "fighter__slot"))
    fighters = [each.fighter for each in results]
    stored_results, stored_fighters = _values(results, RESULT_FIELDS), _values(fighters, FIGHTER_FIELDS)
    statuses = dict(Round.objects.filter(pk__in=[each.round_id for each in run]).values_list("pk", "status"))
    accounts = {each.account for each in results if each.account}
    history = _history_before(run[0], accounts)

    for rated in run:
        own = [each for each in results if each.rated_round_id == rated.pk]
        if statuses[rated.round_id] == Round.Status.JUDGED:
            _play(own, rated, history)
        else:
            _discount(own)

    RatedResult.objects.bulk_update(_changed(results, RESULT_FIELDS, stored_results), RESULT_FIELDS)
    Fighter.objects.bulk_update(_changed(fighters, FIGHTER_FIELDS, stored_fighters), FIGHTER_FIELDS)
    _publish(accounts)


def _play(results: Sequence[RatedResult], rated: RatedRound, history: History) -> None:
    winning_teams = {each.fighter.team for each in results if each.fighter.won} - {None}
    for result in results:
        fighter = result.fighter
        result.side = fighter.slot if fighter.team is None else fighter.team
        result.place = fighter.place or len(results)
        # The last case is somebody who was knocked out, and left before their team won.
        result.left = not fighter.won and (
            fighter.left or bool(fighter.foul) or fighter.team in winning_teams
        )
    before = [history.skills[each.account] if each.account else None for each in results]
    changes = history.play([each.finish for each in results], rated.at)
    for result, old, change in zip(results, before, changes, strict=True):
        new, fighter = change.skill, result.fighter
        result.counts, result.mu, result.sigma = True, new.mu, new.sigma
        result.from_new_accounts, result.rounds = new.from_new_accounts, new.rounds
        if old:
            fighter.rating, fighter.rating_change = new.number, new.number - old.number
            fighter.rating_is_provisional = new.rounds < PROVISIONAL_ROUNDS
            with translation.override(fighter.user.language if fighter.user else settings.LANGUAGE_CODE):
                fighter.rating_note = _note(old, change)[:LONGEST_NOTE]


def _discount(results: Sequence[RatedResult]) -> None:
    for result in results:
        result.counts = False
        result.fighter.rating = result.fighter.rating_change = None
        result.fighter.rating_is_provisional, result.fighter.rating_note = False, ""


def _note(old: Skill, change: Change) -> str:
    new, notes = change.skill, list(map(in_words, change.notes))
    if (to_go := PROVISIONAL_ROUNDS - new.rounds) > 0:
        provisional = ngettext(
            "Your rating is provisional for %(count)s more round.",
            "Your rating is provisional for %(count)s more rounds.",
            to_go,
        )
        notes.append(provisional % {"count": to_go})
    elif to_go == 0 or tier_of(new.number) != tier_of(old.number):
        notes.append(_("Your tier is now %(tier)s.") % {"tier": tier_name(tier_of(new.number))})
    return " ".join(notes)


def _history_before(first: RatedRound, accounts: Collection[int]) -> History:
    history = History()
    earlier = _counted(accounts).filter(rated_round__lt=first.pk)
    history.skills.update({account: result.skill for account, result in _latest(earlier).items()})

    recent = RatedRound.objects.filter(at__gt=first.at - WINS_ARE_REMEMBERED).order_by("at", "pk")
    theirs = earlier.filter(rated_round__gte=recent.values_list("pk", flat=True)[0]).values("rated_round")
    results = RatedResult.objects.filter(rated_round__in=theirs).select_related("rated_round")
    for rated, own in groupby(results.order_by("rated_round"), attrgetter("rated_round")):
        history.remember([each.finish for each in own], rated.at)
    return history


def _publish(accounts: Collection[int]) -> None:
    """Each account shows its latest result. One that a rebuild has yet to reach keeps its old number till then."""
    latest = _latest(_counted(accounts))
    Rating.objects.filter(user__in=set(accounts) - latest.keys()).delete()
    ratings = [
        Rating(
            user_id=account,
            number=latest[account].skill.number,
            rounds=latest[account].rounds,
            is_provisional=latest[account].rounds < PROVISIONAL_ROUNDS,
            is_listed=is_active,
        )
        for account, is_active in User.objects.filter(pk__in=latest).values_list("pk", "is_active")
    ]
    fields = ["number", "rounds", "is_provisional"]
    Rating.objects.bulk_create(ratings, update_conflicts=True, unique_fields=["user"], update_fields=fields)


def _counted(accounts: Collection[int]) -> QuerySet[RatedResult]:
    return RatedResult.objects.filter(account__in=accounts, counts=True)


def _latest(results: QuerySet[RatedResult]) -> dict[int, RatedResult]:
    # Results are made under the lock, so their ids are in the order of their rounds.
    last_ids = results.values("account").annotate(last=Max("pk")).values("last")
    return {each.account: each for each in RatedResult.objects.filter(pk__in=last_ids) if each.account}


def _values(rows: Sequence[Any], fields: list[str]) -> list[Any]:
    return list(map(attrgetter(*fields), rows))


def _changed(rows: Sequence[Any], fields: list[str], stored: list[Any]) -> list[Any]:
    return [row for row, now, then in zip(rows, _values(rows, fields), stored, strict=True) if now != then]
