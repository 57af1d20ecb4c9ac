from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.http import QueryDict
from django.utils import timezone

from arena.rooms import settings
from pets.format import clean_text
from tournaments.models import Tournament

# "Now" still leaves time for people to enter. The organiser can start it sooner.
SOON = timedelta(minutes=5)
FURTHEST_AHEAD = timedelta(days=90)
SMALLEST_HEAT = 4
ROOM_SETTINGS = ("series", "seats", "rated", "arena", "stats", "pets", "entry", "chat")
LABELS = {"series": "Each match", "seats": "Largest heat", "entry": "Who may enter"}
OPTION_LABELS = {("series", 1): "One round", ("entry", "anyone"): "Visitors too"}


class WallClockField(forms.DateTimeField):
    """It keeps no zone, because the form has a field of its own for that."""

    widget = forms.DateTimeInput(attrs={"type": "datetime-local"})

    def to_python(self, value: Any) -> datetime | None:
        with timezone.override(UTC):
            moment: datetime | None = super().to_python(value)
        return moment.replace(tzinfo=None) if moment else None


class TournamentForm(forms.Form):
    name = forms.CharField(max_length=60, widget=forms.TextInput(attrs={"placeholder": "Friday night brawl"}))
    format = forms.ChoiceField(
        choices=[
            ("duels", "Duels: one against one, and the loser is out"),
            ("heats", "Heats: several at once, and the top half goes on"),
        ],
        initial=Tournament.Format.DUELS,
        widget=forms.RadioSelect,
    )
    visibility = forms.ChoiceField(
        label="Who can find it",
        choices=[("link", "Only people with the link"), ("public", "Everyone: list it on the site")],
        initial="link",
        widget=forms.RadioSelect,
    )
    start = forms.ChoiceField(
        choices=[("now", f"Now: people have {SOON.seconds // 60} minutes to enter"), ("later", "At a time")],
        initial="now",
        widget=forms.RadioSelect,
    )
    time = WallClockField(label="Date and time", required=False, help_text="In UTC.")
    zone = forms.CharField(required=False, widget=forms.HiddenInput)
    wait = forms.TypedChoiceField(
        label="Wait for no-shows",
        choices=[(60, "1 minute"), (30, "30 seconds"), (120, "2 minutes"), (300, "5 minutes")],
        coerce=lambda seconds: timedelta(seconds=int(seconds)),
    )

    def __init__(self, data: QueryDict | None, editing: Tournament | None = None) -> None:
        super().__init__(data, initial=_initial_of(editing) if editing else None)
        for name in ROOM_SETTINGS:
            self.fields[name] = _field_for(settings.SETTINGS[name])
        if editing:
            start: Any = self.fields["start"]
            start.choices = [("same", "Keep its time"), *start.choices]
        if editing and editing.status != Tournament.Status.OPEN:
            self.fields = {"name": self.fields["name"]}

    @property
    def changes(self) -> dict[str, Any]:
        """As fields of the tournament that is being edited."""
        said = self.cleaned_data
        if "format" not in said:
            return {"name": said["name"]}
        fields = {name: said[name] for name in ("name", "format", "wait")}
        fields |= {"is_public": said["visibility"] == "public", "settings": said["room_settings"]}
        return fields if said["start"] == "same" else fields | {"starts_at": said["starts_at"]}

    @property
    def setting_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in (*ROOM_SETTINGS, "wait")]

    def clean_name(self) -> str:
        if not (name := clean_text(self.cleaned_data["name"])):
            raise forms.ValidationError("That name has nothing in it that can be seen.")
        self.fields["name"].run_validators(name)  # Some letters become two when they are normalised.
        return name

    def clean(self) -> None:
        said, now = self.cleaned_data, timezone.now()
        said["room_settings"] = {name: said[name] for name in ROOM_SETTINGS if said.get(name)}
        said["starts_at"] = now + SOON
        if said.get("start") != "later" or "time" in self.errors:
            return
        zone = said.get("zone") or "UTC"
        if said["time"] is None:
            self.add_error("time", "Say when it starts.")
        elif zone not in available_timezones():
            self.add_error("time", "Your browser named a time zone that this site does not know.")
        elif (moment := said["time"].replace(tzinfo=ZoneInfo(zone))) <= now:
            self.add_error("time", "That time has passed.")
        elif moment > now + FURTHEST_AHEAD:
            self.add_error("time", f"A tournament can be at most {FURTHEST_AHEAD.days} days ahead.")
        else:
            said["starts_at"] = moment


def _initial_of(tournament: Tournament) -> dict[str, Any]:
    return settings.values(tournament.any_room) | {
        "name": tournament.name,
        "format": tournament.format,
        "visibility": "public" if tournament.is_public else "link",
        "start": "same",
        "wait": tournament.wait.seconds,
    }


def _field_for(setting: settings.Setting) -> forms.Field:
    choices = [
        (each.value, OPTION_LABELS.get((setting.name, each.value), each.label)) for each in setting.options
    ]
    if setting is settings.SEAT_COUNT:
        choices = [(count, f"{count} pets") for count, _ in choices if int(count) >= SMALLEST_HEAT]
    return forms.TypedChoiceField(
        label=LABELS.get(setting.name, setting.label),
        choices=choices,
        coerce=type(setting.options[0].value),
        required=False,
        help_text="Rated means accounts only and even stats." if setting is settings.RATED else "",
    )


class IdForm(forms.Form):
    """The id of an entry or a match, from a button."""

    id = forms.IntegerField(min_value=0, max_value=2**62)
