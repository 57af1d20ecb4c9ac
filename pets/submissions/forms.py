from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pets.format import Credits, Finding, Options, limits
from pets.format.licences import CC_BY, LICENCES
from pets.submissions.uploads import Files

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

IMAGE_MODEL_LICENCE = CC_BY.id
HASH_FIELDS = {"manifest_sha256": "manifest", "spritesheet_sha256": "sheet"}


def _hash_field(label: "StrOrPromise") -> forms.CharField:
    attributes = {"autocomplete": "off", "spellcheck": "false", "autocapitalize": "off"}
    return forms.CharField(label=label, required=False, widget=forms.TextInput(attributes))


class SubmissionForm(forms.Form):
    """What goes with the files. The validator judges the text, so that all problems come in one list."""

    image_model = forms.BooleanField(
        label=_("Made with an image model"),
        required=False,
        help_text=format_lazy(
            _("Presets {licence}, with you as the author, unless you or pet.json say otherwise."),
            licence=CC_BY.name,
        ),
    )
    license = forms.ChoiceField(
        label=_("Licence"),
        required=False,
        choices=[(each, each) for each in ("", *LICENCES)],
        widget=forms.RadioSelect,
    )
    author = forms.CharField(
        label=_("Author"),
        required=False,
        help_text=_(
            "Credited on the pet’s page. Leave it empty to use pet.json’s, or else your handle. "
            "Type Anonymous not to be named."
        ),
        widget=forms.TextInput({"maxlength": limits.MAX_AUTHOR}),
    )
    attribution = forms.CharField(
        label=_("Attribution"),
        required=False,
        help_text=_(
            "How the pet must be credited, in plain text without links. A custom licence needs this."
        ),
        widget=forms.Textarea({"rows": 2, "maxlength": limits.MAX_ATTRIBUTION}),
    )
    remove_attribution = forms.BooleanField(label=_("Remove the present attribution"), required=False)
    manifest_sha256 = _hash_field(_("SHA-256 of pet.json"))
    spritesheet_sha256 = _hash_field(_("SHA-256 of the sprite sheet"))

    def findings(self) -> list[Finding]:
        return [
            Finding(
                "field-invalid",
                gettext("%(label)s: %(problem)s") % {"label": self[name].label, "problem": message},
                field=name,
            )
            for name, messages in self.errors.items()
            for message in messages
        ]

    def typed(self, kept: Files | None = None) -> dict[str, Any]:
        """The valid fields. Given the part of an upload that was `kept`, the other files' hashes are left out."""
        self.is_valid()
        stale = [name for name, role in HASH_FIELDS.items() if kept is not None and not kept.has(role)]
        return {name: value for name, value in self.cleaned_data.items() if name not in stale}

    def options(self, handle: str, *, sending: bool) -> Options:
        self.is_valid()
        said = self.cleaned_data
        return Options(
            manifest_sha256=said.get("manifest_sha256", ""),
            spritesheet_sha256=said.get("spritesheet_sha256", ""),
            overrides=Credits(said.get("license", ""), said.get("author", ""), said.get("attribution", "")),
            defaults=Credits(IMAGE_MODEL_LICENCE, handle) if said.get("image_model") else Credits(),
            attribution_follows=not sending,
        )
