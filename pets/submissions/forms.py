from django import forms

from pets.format import Credits, Finding, Options, limits
from pets.format.licences import CC_BY, LICENCES

IMAGE_MODEL_LICENCE = CC_BY.id


def _hash_field(label: str) -> forms.CharField:
    attributes = {"autocomplete": "off", "spellcheck": "false", "autocapitalize": "off"}
    return forms.CharField(label=label, required=False, widget=forms.TextInput(attributes))


class SubmissionForm(forms.Form):
    """What goes with the files. The validator judges the text, so that all problems come in one list."""

    image_model = forms.BooleanField(
        label="Made with an image model",
        required=False,
        help_text=f"Presets {CC_BY.name}, with you as the author. You can change both.",
    )
    license = forms.ChoiceField(
        required=False, choices=[(each, each) for each in ("", *LICENCES)], widget=forms.RadioSelect
    )
    author = forms.CharField(
        required=False,
        help_text="Credited on the pet’s page. Leave it empty to use pet.json’s.",
        widget=forms.TextInput({"maxlength": limits.MAX_AUTHOR}),
    )
    attribution = forms.CharField(
        required=False,
        help_text="How the pet must be credited, in plain text without links. A custom licence needs this.",
        widget=forms.Textarea({"rows": 2, "maxlength": limits.MAX_ATTRIBUTION}),
    )
    manifest_sha256 = _hash_field("SHA-256 of pet.json")
    spritesheet_sha256 = _hash_field("SHA-256 of the sprite sheet")

    def findings(self) -> list[Finding]:
        return [
            Finding("field-invalid", f"{self[name].label}: {message}", field=name)
            for name, messages in self.errors.items()
            for message in messages
        ]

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
