from django.db import models

from arena.models import Room, Round
from foundation.match_names import match_title
from tournaments.models.tournaments import Entry, Tournament


class Match(models.Model):
    """A duel or a heat. A knockout's matches are all made at its start, and a Swiss tournament's stage by stage."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        OPEN = "open"
        DONE = "done"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    phase = models.PositiveSmallIntegerField(help_text="From 0.")
    row = models.PositiveSmallIntegerField(help_text="Its position in its phase. A bye leaves a gap.")
    name = models.CharField(max_length=40)
    advancing = models.PositiveSmallIntegerField(help_text="How many go on from it.")
    is_final = models.BooleanField(default=False)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    attempt = models.PositiveSmallIntegerField(default=0, help_text="Goes up each time its result is undone.")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="+", help_text="While open.")
    called_at = models.DateTimeField(
        null=True, help_text="When it began to wait for its next round's players."
    )
    done_at = models.DateTimeField(null=True)
    was_cut_short = models.BooleanField(default=False, help_text="Too many of its rounds had no winner.")

    class Meta:
        default_permissions = ()
        ordering = ["phase", "row"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "phase", "row"], name="one_match_per_row")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        """Its name in the current language."""
        return match_title(self.name)

    def still_in(self) -> list[Entry]:
        """Those who can still fight in it."""
        entries = (each.entry for each in self.contenders.all() if each.entry and not each.missed)
        return [entry for entry in entries if not entry.gone]

    def counted_rounds(self) -> list["MatchRound"]:
        return [each for each in self.rounds.all() if each.attempt == self.attempt]


class Contender(models.Model):
    """One place in a match. A seed fills it at the start, or else whoever gets a certain rank in an earlier match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="contenders")
    source = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    source_rank = models.PositiveSmallIntegerField(null=True)
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    missed = models.BooleanField(default=False, help_text="They did not come in time.")
    wins = models.PositiveSmallIntegerField(default=0)
    rank = models.PositiveSmallIntegerField(null=True, help_text="From 1, once the match is done.")
    goes_on = models.BooleanField(
        default=False, help_text="To a later match, or from the final to the title."
    )

    class Meta:
        default_permissions = ()
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["source", "source_rank"], name="one_place_per_result"),
            models.UniqueConstraint(fields=["match", "entry"], name="once_in_a_match"),
        ]

    def __str__(self) -> str:
        return self.entry.name if self.entry else "Nobody yet"


class MatchRound(models.Model):
    round = models.OneToOneField(Round, models.CASCADE, related_name="of_match")
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    attempt = models.PositiveSmallIntegerField(help_text="It counts only while the match has the same.")
    entries = models.JSONField(help_text="The id of each slot's entry.")

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Round {self.round_id}"
