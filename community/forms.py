import re
from datetime import timedelta
from hashlib import sha256
from io import BytesIO

from django import forms
from django.conf import settings
from django.core.validators import validate_domain_name
from django.utils import timezone
from PIL import Image, ImageOps

from community.models import Invite, SiteSettings

LOGO_SIZE = 256
LARGEST_LOGO_BYTES, MOST_LOGO_PIXELS = 10 * 2**20, 25_000_000
# The lightest surface that the accent is written on, and the contrast that WCAG's level AA asks of text.
SURFACE, LEAST_CONTRAST = "#221e3d", 4.5


def luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def is_readable(colour: str) -> bool:
    return (luminance(colour) + 0.05) / (luminance(SURFACE) + 0.05) >= LEAST_CONTRAST


def lightened(colour: str) -> str:
    """With just enough white to be readable."""
    channels = bytes.fromhex(colour[1:])
    tints = ("#" + bytes(each + (255 - each) * step // 50 for each in channels).hex() for step in range(51))
    return next(filter(is_readable, tints))


class SiteSettingsForm(forms.ModelForm[SiteSettings]):
    new_logo = forms.ImageField(
        label="Logo",
        required=False,
        help_text="A PNG, JPEG or WebP picture. A square one looks best.",
        error_messages={
            "invalid_image": "That is not a PNG, JPEG or WebP picture. An SVG must be exported first."
        },
    )
    remove_logo = forms.BooleanField(required=False)

    class Meta:
        model = SiteSettings
        fields = [
            "name",
            "accent",
            "notice",
            "language",
            "has_shop",
            "even_stats",
            "members_only",
            "email_domains",
        ]
        widgets = {"accent": forms.ColorInput, "notice": forms.Textarea({"rows": 3})}

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean_accent(self) -> str:
        colour: str = self.cleaned_data["accent"].lower()
        if not re.fullmatch("#[0-9a-f]{6}", colour):
            raise forms.ValidationError("A colour is written like #c6ff3e.")  # English
        if not is_readable(colour):
            raise forms.ValidationError(  # English
                f"That is too dark to read on the site’s dark pages. {lightened(colour)} would do."
            )
        return colour

    def clean_email_domains(self) -> str:
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["email_domains"].lower())
        domains = [each.removeprefix("@") for each in typed]
        for domain in domains:
            validate_domain_name(domain)
        if domains and not (settings.EMAIL_URL or settings.GOOGLE_CLIENT_ID):
            raise forms.ValidationError(  # English
                "Nobody could confirm an address, because this site sends no mail. Set EMAIL_URL, or use invites."
            )
        return ", ".join(each.encode("idna").decode() for each in domains)

    def clean_new_logo(self) -> bytes:
        if (upload := self.cleaned_data["new_logo"]) is None:
            return b""
        if upload.size > LARGEST_LOGO_BYTES or upload.image.width * upload.image.height > MOST_LOGO_PIXELS:
            raise forms.ValidationError("A logo may have up to 10 MiB and 25 million pixels.")  # English
        png = BytesIO()
        try:
            upright = ImageOps.exif_transpose(Image.open(upload, formats=["PNG", "JPEG", "WEBP", "GIF"]))
            ImageOps.pad(upright.convert("RGBA"), (LOGO_SIZE, LOGO_SIZE)).save(png, "PNG")
        except (OSError, ValueError):
            raise forms.ValidationError(
                "That picture is damaged, or is not a PNG, JPEG or WebP."
            ) from None  # English
        return png.getvalue()

    def save(self, commit: bool = True) -> SiteSettings:
        if (logo := self.cleaned_data["new_logo"]) or self.cleaned_data["remove_logo"]:
            self.instance.logo, self.instance.logo_version = (
                logo,
                sha256(logo).hexdigest()[:16] if logo else "",
            )
        return super().save(commit)


class NewInviteForm(forms.ModelForm[Invite]):
    days = forms.TypedChoiceField(
        label="It lasts",
        choices=[(7, "A week"), (1, "A day"), (30, "30 days"), (0, "Until it is revoked")],
        coerce=int,
    )

    class Meta:
        model = Invite
        fields = ["note"]

    def save(self, commit: bool = True) -> Invite:
        days = self.cleaned_data["days"]
        self.instance.expires_at = timezone.now() + timedelta(days=days) if days else None
        return super().save(commit)
