from typing import Any, Self

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser, PermissionsMixin
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, pgettext_lazy

from pets import search
from pets.format import Metadata, limits, write_manifest
from pets.format.licences import LICENCES, Licence
from pets.models.lookups import HasTerm
from pets.moves import MOVES, Move, move_choices, move_of
from pets.stats import STAT_NAMES, Stats, Working, compute_stats, explain_stats

ENOUGH_TO_RETIRE_BUNDLED = 20
MEDIA_PREFIX = "/media/"
ANONYMOUS = gettext_noop("Anonymous")


class PetQuerySet(models.QuerySet["Pet"]):
    def public(self) -> Self:
        return self.filter(status=Pet.Status.PUBLISHED, listed=True)

    def safe(self) -> Self:
        """The public pets that may be shown to somebody who did not ask for the tag nsfw."""
        return self.public().filter(adult=False)

    def locked(self) -> Self:
        """For changing pets. A full FOR UPDATE would deadlock with a sign-up or a round, which refer to several."""
        return self.select_for_update(no_key=True)

    def drawable(self) -> Self:
        """The pets that starters and the shop draw from."""
        others = self.safe().exclude(source=Pet.Source.BUNDLED)
        enough = others[:ENOUGH_TO_RETIRE_BUNDLED].count() == ENOUGH_TO_RETIRE_BUNDLED
        return others if enough else self.safe()


class Pet(models.Model):
    """Made and replaced by `pets.store`."""

    class Source(models.TextChoices):
        MIRROR = "mirror"
        SUBMISSION = "submission"
        IMPORT = "import"
        BUNDLED = "bundled"

    class Status(models.TextChoices):
        PUBLISHED = "published", pgettext_lazy("state of a pet", "Published")
        PENDING_REVIEW = "pending_review", pgettext_lazy("state of a pet", "Pending Review")
        UNKNOWN_PROVENANCE = "unknown_provenance", pgettext_lazy("state of a pet", "Unknown Provenance")
        REJECTED = "rejected", pgettext_lazy("state of a pet", "Rejected")
        WITHDRAWN = "withdrawn", pgettext_lazy("state of a pet", "Withdrawn")
        TAKEN_DOWN = "taken_down", pgettext_lazy("state of a pet", "Taken Down")

    slug = models.SlugField(max_length=120, unique=True)
    name = models.CharField(max_length=limits.MAX_NAME)
    description = models.CharField(max_length=limits.MAX_DESCRIPTION, blank=True)
    kind = models.CharField(max_length=limits.MAX_KIND, blank=True)
    tags = models.JSONField(default=list, blank=True)
    author = models.CharField(max_length=limits.MAX_AUTHOR, blank=True, db_index=True)
    license = models.CharField(max_length=32, blank=True)
    attribution = models.CharField(max_length=limits.MAX_ATTRIBUTION, blank=True)
    stated_credits = models.JSONField(
        default=dict,
        editable=False,
        help_text="What its publisher's pet.json said, to tell when that changes.",
    )

    source = models.CharField(max_length=16, choices=Source)
    publisher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="published_pets"
    )
    uploaded_at = models.DateTimeField(default=timezone.now, help_text="On the feed, for a mirrored pet.")
    added_at = models.DateTimeField(default=timezone.now, help_text="When this site took it in.")
    status = models.CharField(max_length=24, choices=Status)
    status_reason = models.CharField(max_length=1000, blank=True, help_text="Shown to the publisher.")
    withdrawn_from = models.CharField(
        max_length=24, choices=Status, blank=True, editable=False, help_text="Its state when last withdrawn."
    )
    listed = models.BooleanField(default=True, help_text="Off while the feed no longer has this pet.")
    findings = models.JSONField(default=list, blank=True, help_text="The validator's warnings.")

    sheet_version = models.PositiveSmallIntegerField(default=1)
    playback = models.JSONField(
        default=dict, editable=False, help_text="Its own animations, for the Codex CLI."
    )
    sheet_sha256 = models.CharField(max_length=64)
    pixel_hash = models.CharField(max_length=80, db_index=True)
    # Indexed because a request for a file is authorised by finding the pet that it belongs to.
    sheet = models.FileField(max_length=200, db_index=True)
    strip = models.FileField(max_length=200, db_index=True)
    battle_sheet = models.FileField(max_length=200, db_index=True)
    # Slow to make and seldom wanted, so made on first request: see pets.renditions.
    preview = models.FileField(max_length=200, blank=True, editable=False)
    nine_row_sheet = models.FileField(max_length=200, blank=True, editable=False)

    upstream_id = models.CharField(max_length=200, blank=True, db_index=True)
    upstream_url = models.URLField(max_length=1000, blank=True, help_text="Its page on the feed's site.")
    upstream_sheet_url = models.TextField(blank=True, editable=False)
    upstream_text = models.JSONField(
        default=dict,
        editable=False,
        help_text="What the feed or the import last said, to tell a moderator's edits from it.",
    )
    missed_sweeps = models.PositiveSmallIntegerField(default=0, editable=False)

    luck_seed = models.CharField(
        max_length=32, blank=True, editable=False, help_text="Takes the id's place in the stats' formulas."
    )
    move = models.CharField(
        max_length=16,
        choices=move_choices,
        editable=False,
        help_text="Fixed by its id when it is first saved.",
    )
    upstream_likes = models.PositiveIntegerField(default=0, editable=False)
    upstream_downloads = models.PositiveIntegerField(default=0, editable=False)
    upstream_views = models.PositiveIntegerField(default=0, editable=False)
    local_likes = models.PositiveIntegerField(default=0, editable=False)
    local_downloads = models.PositiveIntegerField(default=0, editable=False)
    local_views = models.PositiveIntegerField(default=0, editable=False)

    # Only an index of the fields above, for sorting and searching. Every save rewrites it.
    likes = models.PositiveIntegerField(editable=False)
    downloads = models.PositiveIntegerField(editable=False)
    views = models.PositiveIntegerField(editable=False)
    power = models.PositiveSmallIntegerField(editable=False)
    speed = models.PositiveSmallIntegerField(editable=False)
    defense = models.PositiveSmallIntegerField(editable=False)
    stamina = models.PositiveSmallIntegerField(editable=False)
    overall = models.PositiveSmallIntegerField(editable=False)
    search_text = models.TextField(editable=False)
    search_text.register_lookup(HasTerm, "has_term")
    tag_text = models.TextField(editable=False)
    adult = models.BooleanField(default=False, editable=False)

    objects = PetQuerySet.as_manager()

    TEXT_FIELDS = ("name", "description", "kind", "tags", "author", "license", "attribution")
    FILE_FIELDS = ("sheet", "strip", "battle_sheet", "preview", "nine_row_sheet")
    INDEX_FIELDS = ("likes", "downloads", "views", *STAT_NAMES, "overall", "search_text", "tag_text", "adult")
    UPSTREAM_COUNTS = ("upstream_likes", "upstream_downloads", "upstream_views")
    LOCAL_COUNTS = ("local_likes", "local_downloads", "local_views")
    INDEX_INPUTS = frozenset(
        ("slug", "upstream_id", "luck_seed", *TEXT_FIELDS, *UPSTREAM_COUNTS, *LOCAL_COUNTS)
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["upstream_id", "uploaded_at"],
                condition=models.Q(source="mirror") & ~models.Q(upstream_id=""),
                name="upstream_pet_mirrored_once",
            )
        ]
        # Each holds every column that its queries filter on, so that counting and skipping never read a row.
        indexes = [
            models.Index(fields=["status", "listed", "adult", "search_text"], name="pets_searched"),
            models.Index(
                fields=["status", "listed", "adult", "kind", "license", "move", "tag_text"],
                name="pets_filtered",
            ),
            *(
                models.Index(
                    fields=["status", f"-{column}", "-id", "listed", "adult"], name=f"pets_by_{column}"
                )
                for column in ("uploaded_at", "likes", "views", *STAT_NAMES, "overall")
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None:
            self.reindex()
        elif self.INDEX_INPUTS.intersection(fields):
            self.reindex()
            options["update_fields"] = [*fields, *self.INDEX_FIELDS]
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"/pets/{self.slug}"

    def reindex(self) -> None:
        """Call this before a bulk write, which does not go through `save`."""
        # Not `stats_id`, which all of a publisher's pets share. A mirrored pet's slug can differ from site to site.
        self.move = self.move or move_of(self.upstream_id or self.slug)
        self.likes = self.upstream_likes + self.local_likes
        self.downloads = self.upstream_downloads + self.local_downloads
        self.views = self.upstream_views + self.local_views
        stats = compute_stats(self.stats_id, self.name, **self._counts)
        for name in (*STAT_NAMES, "overall"):
            setattr(self, name, getattr(stats, name))
        words = (self.name, self.slug, self.author, self.kind, *self.tags, self.description)
        self.search_text = search.search_text(words)
        self.tag_text = search.tag_text(self.tags)
        self.adult = search.ADULT_TAG in map(search.fold, self.tags)

    @property
    def is_public(self) -> bool:
        return self.is_playable and self.listed

    @property
    def is_playable(self) -> bool:
        """Owners keep a pet that the feed dropped, so anyone who meets it in a fight may load its images."""
        return self.status == self.Status.PUBLISHED

    @property
    def needs_approval(self) -> bool:
        """Whether only a moderator can make it public. Withdrawing it does not change that."""
        status = self.withdrawn_from if self.status == self.Status.WITHDRAWN else self.status
        return status in (self.Status.PENDING_REVIEW, self.Status.UNKNOWN_PROVENANCE, self.Status.REJECTED)

    def is_visible_to(self, user: AbstractBaseUser | AnonymousUser) -> bool:
        if self.is_public:
            return True
        return isinstance(user, PermissionsMixin) and (
            user.pk == self.publisher_id or user.has_perm("pets.view_pet")
        )

    @property
    def stats_id(self) -> str:
        return self.luck_seed or self.upstream_id or self.slug

    @property
    def _counts(self) -> dict[str, int]:
        return {"likes": self.likes, "downloads": self.downloads, "views": self.views}

    @property
    def stats(self) -> Stats:
        return Stats(self.power, self.speed, self.defense, self.stamina)

    @property
    def signature_move(self) -> Move:
        return MOVES[self.move]

    @property
    def stat_workings(self) -> tuple[Working, ...]:
        return explain_stats(self.stats_id, self.name, **self._counts)

    @property
    def licence(self) -> Licence | None:
        return LICENCES.get(self.license)

    @property
    def license_is_assigned(self) -> bool:
        """Whether the licence is the import policy's, rather than the artist's or a moderator's."""
        said = self.upstream_text
        return bool(said.get("license_assigned")) and said.get("license") == self.license

    @property
    def credited_author(self) -> str:
        return self.author or gettext(ANONYMOUS)

    def manifest(self, version: int | None = None) -> bytes:
        """The pet.json of a download."""
        text = {name: getattr(self, name) for name in self.TEXT_FIELDS}
        return write_manifest(Metadata(id=self.slug, **text), version or self.sheet_version, self.playback)

    @property
    def sheet_url(self) -> str:
        return f"{MEDIA_PREFIX}{self.sheet.name}"

    @property
    def strip_url(self) -> str:
        return f"{MEDIA_PREFIX}{self.strip.name}"

    @property
    def battle_sheet_url(self) -> str:
        return f"{MEDIA_PREFIX}{self.battle_sheet.name}"


class BlockedSheet(models.Model):
    """Pixels that were taken down, and may not come back under any name."""

    pixel_hash = models.CharField(max_length=80, unique=True)
    blocked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.pixel_hash
