from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from arena.rooms import settings
from community.models import site_settings
from pets.format import clean_text
from tournaments.models import Tournament
from tournaments.models.tournaments import FEWEST_STAGES, MOST_STAGES, wait_in_words
from tournaments.organising import SOON

WAITS = (60, 30, 120, 300)
FURTHEST_AHEAD = timedelta(days=90)
SMALLEST_HEAT = 4
UNKNOWN_ZONE = gettext_lazy("Your browser named a time zone that this site does not know.")
ROOM_SETTINGS = ("series", "seats", "rated", "arena", "stats", "pets", "entry", "chat")
LABELS = {
    "series": gettext_lazy("Each match"),
    "seats": gettext_lazy("Largest heat"),
    "entry": gettext_lazy("Who may enter"),
}
OPTION_LABELS = {("series", 1): gettext_lazy("One round"), ("entry", "anyone"): gettext_lazy("Visitors too")}


class WallClockField(forms.DateTimeField):
    """It keeps no zone, because the form has a field of its own for that."""

    widget = forms.DateTimeInput(attrs={"type": "datetime-local"})

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override(UTC):
            moment: datetime | None = super().to_python(value)
        return moment.replace(tzinfo=None) if moment else None


def _starts() -> list[tuple[str, str]]:
    now = _("Now: people have %(minutes)s minutes to enter") % {"minutes": SOON.seconds // 60}
    return [("now", now), ("later", _("At a time"))]


def _waits() -> list[tuple[int, str]]:
    return [(seconds, wait_in_words(timedelta(seconds=seconds))) for seconds in WAITS]


class TournamentForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("tournament form", "Name"),
        max_length=60,
        widget=forms.TextInput(attrs={"placeholder": gettext_lazy("Friday night brawl")}),
    )
    format = forms.ChoiceField(
        label=pgettext_lazy("tournament form", "Format"),
        choices=[
            ("duels", gettext_lazy("Duels: one against one, and the loser is out")),
            ("heats", gettext_lazy("Heats: several at once, and the top half goes on")),
            ("swiss", gettext_lazy("Swiss: everyone fights in every stage, and latecomers can join")),
        ],
        initial=Tournament.Format.DUELS,
        widget=forms.RadioSelect,
    )
    visibility = forms.ChoiceField(
        label=gettext_lazy("Who can find it"),
        choices=[
            ("link", gettext_lazy("Only people with the link")),
            ("public", gettext_lazy("Everyone: list it on the site")),
        ],
        initial="link",
        widget=forms.RadioSelect,
    )
    start = forms.ChoiceField(
        label=pgettext_lazy("tournament form", "Start"),
        choices=_starts,
        initial="now",
        widget=forms.RadioSelect,
    )
    time = WallClockField(
        label=gettext_lazy("Date and time"), required=False, help_text=gettext_lazy("In UTC.")
    )
    weekly = forms.BooleanField(
        label=gettext_lazy("Repeat every week"),
        required=False,
        help_text=gettext_lazy("At the same local time. The nights add up to a league."),
    )
    stages_asked = forms.TypedChoiceField(
        label=pgettext_lazy("tournament form", "Stages"),
        choices=[
            ("", gettext_lazy("To suit the entrants")),
            *((each, each) for each in range(FEWEST_STAGES, MOST_STAGES + 1)),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput)
    wait = forms.TypedChoiceField(
        label=gettext_lazy("Wait for no-shows"),
        choices=_waits,
        coerce=lambda seconds: timedelta(seconds=int(seconds)),
    )

    def __init__(self, data: QueryDict | None, editing: Tournament | None = None) -> None:
        super().__init__(data, initial=_initial_of(editing) if editing else _initial_here())
        for name in ROOM_SETTINGS:
            self.fields[name] = _field_for(settings.SETTINGS[name])
        if editing:
            start: Any = self.fields["start"]
            start.choices = [("same", _("Keep its time")), *start.choices]
        if editing and editing.status != Tournament.Status.OPEN:
            self.fields = {"name": self.fields["name"]}

    @property
    def changes(self) -> dict[str, Any]:
        """What `organising.create` and `organising.edit` take."""
        said = self.cleaned_data
        if "format" not in said:
            return {"name": said["name"]}
        fields = {name: said[name] for name in ("name", "format", "stages_asked", "wait")}
        fields["weekly_in"] = said["zone"] if said["weekly"] else ""
        fields |= {"is_public": said["visibility"] == "public", "settings": said["room_settings"]}
        return fields if said["start"] == "same" else fields | {"starts_at": said["starts_at"]}

    @property
    def setting_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("stages_asked", *ROOM_SETTINGS, "wait")]

    def clean_name(self) -> str:
        return checked_name(self.cleaned_data["name"])

    def clean(self) -> None:
        said = self.cleaned_data
        said["room_settings"] = {name: said[name] for name in ROOM_SETTINGS if said.get(name)}
        said["starts_at"], said["zone"] = timezone.now() + SOON, said.get("zone") or "UTC"
        is_later = said.get("start") == "later" and "time" not in self.errors
        if (is_later or said.get("weekly")) and said["zone"] not in available_timezones():
            self.add_error("time" if is_later else "weekly", UNKNOWN_ZONE)
        elif is_later and said["time"] is None:
            self.add_error("time", _("Say when it starts."))
        elif is_later:
            said["starts_at"] = said["time"].replace(tzinfo=ZoneInfo(said["zone"]))
            if problem := why_not_at(said["starts_at"]):
                self.add_error("time", problem)


def checked_name(typed: str) -> str:
    if not (name := clean_text(typed)):
        raise forms.ValidationError(_("That name has nothing in it that can be seen."))
    TournamentForm.base_fields["name"].run_validators(
        name
    )  # Some letters become two when they are normalised.
    return name


def why_not_at(start: datetime) -> str:
    if start <= timezone.now():
        return _("That time has passed.")
    if start > timezone.now() + FURTHEST_AHEAD:
        return _("A tournament can be at most %(days)s days ahead.") % {"days": FURTHEST_AHEAD.days}
    return ""


def _initial_here() -> dict[str, Any]:
    """Among members, a listed tournament is private enough."""
    return settings.site_defaults() | ({"visibility": "public"} if site_settings().members_only else {})


def _initial_of(tournament: Tournament) -> dict[str, Any]:
    return settings.values(tournament.any_room) | {
        "name": tournament.name,
        "format": tournament.format,
        "visibility": "public" if tournament.is_public else "link",
        "start": "same",
        "stages_asked": tournament.stages_asked,
        "weekly": bool(tournament.league and tournament.league.zone),
        "wait": tournament.wait.seconds,
    }


def _field_for(setting: settings.Setting) -> forms.Field:
    choices = [
        (each.value, OPTION_LABELS.get((setting.name, each.value), each.label)) for each in setting.options
    ]
    if setting is settings.SEAT_COUNT:
        counts = [int(each.value) for each in setting.options if int(each.value) >= SMALLEST_HEAT]
        choices = [
            (each, ngettext("%(count)s pet", "%(count)s pets", each) % {"count": each}) for each in counts
        ]
    return forms.TypedChoiceField(
        label=str(LABELS.get(setting.name) or setting.label),
        choices=choices,
        coerce=type(setting.options[0].value),
        required=False,
        help_text=_("Rated means accounts only and even stats.") if setting is settings.RATED else "",
    )


class IdForm(forms.Form):
    """The id of an entry or a match, from a button."""

    id = forms.IntegerField(min_value=0, max_value=2**62)
