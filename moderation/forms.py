from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from arena.models.players import VISITOR_MARK
from arena.rooms.nicknames import read_nickname
from arena.scoring.leaderboard import account_named
from foundation.errors import Refusal
from moderation.decisions import takes_attribution
from moderation.models.audit import MAX_REASON
from moderation.models.report import MAX_DETAILS, Report
from pets.format import clean_text
from pets.format.findings import Findings
from pets.format.licences import LICENCES, publishes
from pets.format.limits import MAX_ATTRIBUTION, MAX_AUTHOR
from pets.format.metadata import check_text
from pets.models import Pet
from tournaments.models.tournaments import HIDDEN_NAME

EMAILED = "It is emailed to the person it concerns."


class ParagraphField(forms.CharField):
    """A browser counts a line break as one character, and sends it as two."""

    widget = forms.Textarea(attrs={"rows": 4})

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ReportForm(forms.Form):
    kind = forms.ChoiceField(
        label=gettext_lazy("What is wrong?"),
        choices=Report.Kind,
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose what is wrong with this pet.")},
    )
    details = ParagraphField(
        label=gettext_lazy("Tell us more"),
        required=False,
        max_length=MAX_DETAILS,
        help_text=gettext_lazy("If it is your art, say where the original is. Only moderators read this."),
    )
    contact = forms.EmailField(
        label=gettext_lazy("Your email (optional)"),
        required=False,
        max_length=254,
        help_text=gettext_lazy(
            "We tell you the outcome, and a moderator may ask you a question. The publisher never sees it."
        ),
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )

    def clean_details(self) -> str:
        details: str = self.cleaned_data["details"]
        if not details and self.cleaned_data.get("kind") in (Report.Kind.COPIED, Report.Kind.OTHER):
            raise forms.ValidationError(_("Add a few words, so that a moderator knows what to check."))
        return details


class NoteForm(forms.Form):
    reason = ParagraphField(label="Note (optional)", required=False, max_length=MAX_REASON, help_text=EMAILED)


class PrivateNoteForm(forms.Form):
    reason = ParagraphField(
        label="Note (optional)", required=False, max_length=MAX_REASON, help_text="Only moderators see it."
    )


class NicknameForm(PrivateNoteForm):
    old = forms.CharField(label="Nickname")
    new = forms.CharField(label="Replace it with", initial=HIDDEN_NAME)
    field_order = ["old", "new", "reason"]

    def clean_old(self) -> str:
        return clean_text(self.cleaned_data["old"]).removeprefix(VISITOR_MARK)

    def clean_new(self) -> str:
        try:
            return read_nickname(self.cleaned_data["new"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class AuthorForm(PrivateNoteForm):
    author = forms.CharField(max_length=MAX_AUTHOR, help_text="The name that the pet is credited to.")
    field_order = ["author", "reason"]

    def clean_author(self) -> str:
        return _plain_text(self.cleaned_data["author"], "author", MAX_AUTHOR)


class GivingForm(NoteForm):
    account = forms.CharField(label="Handle")
    field_order = ["account", "reason"]

    def clean_account(self) -> User:
        if account := account_named(self.cleaned_data["account"].removeprefix("@")):
            return account
        raise forms.ValidationError("No active account has that handle.")  # English


class ReasonForm(forms.Form):
    reason = ParagraphField(max_length=MAX_REASON, help_text=EMAILED)


class HidingForm(forms.Form):
    reason = ParagraphField(
        max_length=MAX_REASON, help_text="If the whole tournament is hidden, it is emailed to the organiser."
    )


class SilenceForm(ReasonForm):
    days = forms.TypedChoiceField(
        label="For how long?",
        coerce=int,
        choices=[(1, "A day"), (7, "A week"), (30, "30 days"), (0, "Until a moderator lifts it")],
    )
    field_order = ["days", "reason"]


class ApprovalForm(NoteForm):
    licence = forms.ChoiceField(
        label="Confirmed licence",
        required=False,
        choices=[
            ("", "The one that each pet states"),
            *((each.id, f"{each.name}: {each.summary}") for each in LICENCES.values() if each.publishes),
        ],
        help_text="For a pet that states none, or whose provenance was unknown. Any other keeps its own.",
    )
    attribution = forms.CharField(
        label="Attribution (optional)",
        required=False,
        max_length=MAX_ATTRIBUTION,
        help_text="For those pets too, if they have none. A custom licence needs one.",
    )
    overwrite = forms.BooleanField(
        label="Replace the licence and attribution that this pet states", required=False
    )
    field_order = ["licence", "attribution", "overwrite", "reason"]
    only_pet: Pet | None = None

    def fit_to(self, pets: Sequence[Pet]) -> None:
        """What an artist stated can be replaced only for one pet at a time, and only on purpose."""
        if len(pets) == 1 and (publishes(pets[0].license) or pets[0].attribution):
            self.only_pet = pets[0]
        else:
            self.fields["overwrite"].disabled = True
            self.fields["overwrite"].widget = forms.HiddenInput()

    def clean(self) -> None:
        said, pet = self.cleaned_data, self.only_pet
        if pet is None or said.get("overwrite"):
            return
        if publishes(pet.license) and said.get("licence") not in (None, "", pet.license):
            self.add_error(
                "licence", f"{pet.name} states {pet.license}. To replace that, tick the box below."
            )
        if not takes_attribution(pet) and said.get("attribution") not in (None, "", pet.attribution):
            self.add_error("attribution", f"To change how {pet.name} is credited, tick the box below.")

    def clean_attribution(self) -> str:
        return _plain_text(self.cleaned_data["attribution"], "attribution", MAX_ATTRIBUTION)


def _plain_text(typed: str, field: str, limit: int) -> str:
    findings = Findings()
    text = check_text(typed, field, limit, findings)
    if findings.errors:
        raise forms.ValidationError([finding.message for finding in findings.errors])
    return text
