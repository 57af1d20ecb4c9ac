import secrets
from typing import Any, Self

from django.conf import settings
from django.core.cache import caches
from django.db import models
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone

DEFAULT_NAME, DEFAULT_ACCENT = "Codex Arena", "#c6ff3e"
CACHE_KEY = "site-settings"
# Without Redis each process has a cache of its own, so a change takes this long to reach them all.
CACHED_SECONDS = 2


class SiteSettings(models.Model):
    """There is at most one row. Read it with `site_settings`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(max_length=40, default=DEFAULT_NAME)
    logo = models.BinaryField(default=b"", help_text="A square PNG.")
    logo_version = models.CharField(max_length=16, blank=True, editable=False)
    accent = models.CharField("accent colour", max_length=7, default=DEFAULT_ACCENT)
    notice = models.TextField(
        max_length=500, blank=True, help_text="Plain text, shown at the top of the home page."
    )
    language = models.CharField(
        max_length=8,
        choices=settings.LANGUAGES,
        default="en",
        help_text="For webhooks and link previews. Each person still gets their own.",
    )
    has_shop = models.BooleanField("show the shop and wallets", default=True)
    even_stats = models.BooleanField(
        "even stats by default",
        default=False,
        help_text="For practice, and for new rooms and tournaments. Without a feed, popularity means little.",
    )
    members_only = models.BooleanField(
        default=False,
        help_text="Only accounts can see the site, and a new one needs an invite. Present accounts stay.",
    )
    email_domains = models.CharField(
        max_length=500,
        blank=True,
        help_text="People who confirm an address at one of these need no invite. Separate them with commas.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        default_permissions = ["change"]
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_row_of_settings")]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        super().save(**options)
        caches["resilient"].delete(CACHE_KEY)

    @property
    def is_renamed(self) -> bool:
        return self.name != DEFAULT_NAME

    @property
    def is_recoloured(self) -> bool:
        return self.accent != DEFAULT_ACCENT

    @property
    def logo_url(self) -> str:
        return (
            f"{reverse('community:logo')}?v={self.logo_version}"
            if self.logo_version
            else static("img/logo.svg")
        )

    @property
    def look(self) -> str:
        """It changes whenever link previews must be drawn again, and is empty by default."""
        is_own = self.is_renamed or self.is_recoloured or self.logo_version
        return f"{self.name} {self.accent} {self.logo_version}" if is_own else ""

    @property
    def domains(self) -> list[str]:
        return self.email_domains.replace(",", " ").split()


def site_settings() -> SiteSettings:
    def read() -> SiteSettings:
        return SiteSettings.objects.defer("logo").first() or SiteSettings()

    found: SiteSettings = caches["resilient"].get_or_set(CACHE_KEY, read, CACHED_SECONDS)  # type: ignore[assignment]
    return found


def new_invite_code() -> str:
    return secrets.token_hex(12)


class InviteQuerySet(models.QuerySet["Invite"]):
    def valid(self) -> Self:
        return self.filter(is_revoked=False).exclude(expires_at__lte=timezone.now())


class Invite(models.Model):
    """A link that lets any number of people make an account."""

    code = models.CharField(max_length=32, unique=True, default=new_invite_code, editable=False)
    note = models.CharField(max_length=80, blank=True, help_text="Whom it is for. Only admins see it.")
    expires_at = models.DateTimeField("expires (UTC)", null=True, editable=False)
    is_revoked = models.BooleanField("revoked", default=False, help_text="People who have joined by it stay.")
    joined = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+", editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = InviteQuerySet.as_manager()

    def __str__(self) -> str:
        return self.note or f"Invite {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("community:invite", args=[self.code])
