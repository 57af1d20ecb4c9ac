from typing import TYPE_CHECKING, Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pets.format import limits
from pets.format.animations import ANIMATIONS, STATES, Animation
from pets.hatching.artwork import MAX_PICTURE_BYTES, SUFFIXES
from pets.hatching.hatch import Details
from pets.hatching.prompts import MAX_CONCEPT

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _picture_field(label: "StrOrPromise") -> forms.FileField:
    """What is wrong with a picture, even an empty one, is for the core to say."""
    widget = forms.FileInput({"accept": ",".join(SUFFIXES)})
    return forms.FileField(label=label, required=False, allow_empty_file=True, widget=widget)


class ConceptForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("of a pet", "Name"),
        max_length=limits.MAX_NAME,
        required=False,
        widget=forms.TextInput({"placeholder": pgettext_lazy("example of a pet’s name", "Wick")}),
    )
    concept = forms.CharField(
        label=_("Concept"),
        max_length=MAX_CONCEPT,
        widget=forms.TextInput({"placeholder": _("a sleepy moth with a lantern for a tail")}),
    )


class ArtForm(forms.Form):
    name = forms.CharField(label=_("Pet’s name"), max_length=limits.MAX_NAME)
    description = forms.CharField(
        label=_("Description (optional)"), max_length=limits.MAX_DESCRIPTION, required=False
    )
    sheet = _picture_field(_("Or a ready-made sheet, in place of the strips"))
    mirror = forms.BooleanField(
        label=_("Mirror running-right into running-left"),
        help_text=_("Only for a pet that looks the same from both sides."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({state: _picture_field(state) for state in STATES})

    def strip_fields(self) -> list[tuple[Animation, forms.BoundField]]:
        return [(animation, self[animation.name]) for animation in ANIMATIONS]

    def clean(self) -> None:
        has_sheet, has_strips = "sheet" in self.files, any(state in self.files for state in STATES)
        if has_sheet and has_strips:
            raise forms.ValidationError(
                _("You chose both strips and a ready-made sheet. Choose one or the other.")
            )
        if not has_sheet and not has_strips:
            raise forms.ValidationError(_("There is no art yet. Choose nine strips, or a ready-made sheet."))

    def details(self) -> Details:
        return Details(self.cleaned_data["name"], self.cleaned_data["description"])

    def art(self) -> bytes | dict[str, bytes]:
        if sheet := self.cleaned_data["sheet"]:
            return _read(sheet)
        return {state: _read(file) for state in STATES if (file := self.cleaned_data[state])}


def _read(file: "UploadedFile[bytes]") -> bytes:
    return bytes(file.read(MAX_PICTURE_BYTES + 1))
