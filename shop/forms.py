from django import forms

from shop.models import LONGEST_NONCE


class BuyForm(forms.Form):
    ticket = forms.CharField(max_length=64, widget=forms.HiddenInput)
    seed_hash = forms.CharField(max_length=64, widget=forms.HiddenInput)
    nonce = forms.CharField(
        label="Your nonce",
        help_text="Anything you like. It is mixed into the roll after the site has fixed its seed.",
        max_length=LONGEST_NONCE,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_nonce(self) -> str:
        nonce: str = self.cleaned_data["nonce"]
        if not nonce.isprintable():
            raise forms.ValidationError("A nonce cannot hold line breaks or invisible characters.")
        return nonce
