import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import pets.submissions.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BlockedSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pixel_hash", models.CharField(max_length=80, unique=True)),
                ("blocked_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("sha256", models.CharField(max_length=64, unique=True)),
                ("ending", models.CharField(max_length=4)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_used_at", models.DateTimeField(null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="api_tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=pets.submissions.models.new_draft_key, max_length=32, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "typed",
                    models.JSONField(default=dict, help_text="The form's fields as they were last sent."),
                ),
                ("archive", models.BinaryField(default=b"")),
                ("manifest", models.BinaryField(default=b"")),
                ("sheet", models.BinaryField(default=b"")),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MirrorRun",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("feed_url", models.TextField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("complete", "Complete"),
                            ("flagged", "Flagged"),
                            ("failed", "Failed"),
                            ("interrupted", "Interrupted"),
                        ],
                        default="running",
                        max_length=16,
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("heartbeat_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "requests",
                    models.PositiveIntegerField(
                        default=0, help_text="For pages and sheets, retries included."
                    ),
                ),
                ("seen", models.PositiveIntegerField(default=0, help_text="Different pets in the feed.")),
                ("added", models.PositiveIntegerField(default=0)),
                (
                    "updated",
                    models.PositiveIntegerField(default=0, help_text="Pets whose text or counts changed."),
                ),
                ("redrawn", models.PositiveIntegerField(default=0, help_text="Pets whose sheet changed.")),
                ("unlisted", models.PositiveIntegerField(default=0)),
                ("relisted", models.PositiveIntegerField(default=0)),
                (
                    "skipped",
                    models.PositiveIntegerField(
                        default=0, help_text="Rows and sheets that this run could not use."
                    ),
                ),
                ("errors", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["-id"],
                "indexes": [models.Index(fields=["outcome", "-finished_at"], name="mirror_runs_by_outcome")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("outcome", "running")),
                        fields=("outcome",),
                        name="one_mirror_run_at_a_time",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Pet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(max_length=120, unique=True)),
                ("name", models.CharField(max_length=80)),
                ("description", models.CharField(blank=True, max_length=500)),
                ("kind", models.CharField(blank=True, max_length=32)),
                ("tags", models.JSONField(blank=True, default=list)),
                ("author", models.CharField(blank=True, db_index=True, max_length=80)),
                ("license", models.CharField(blank=True, max_length=32)),
                ("attribution", models.CharField(blank=True, max_length=500)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("mirror", "Mirror"),
                            ("submission", "Submission"),
                            ("import", "Import"),
                            ("bundled", "Bundled"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "uploaded_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="On the feed, for a mirrored pet."
                    ),
                ),
                (
                    "added_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When this site took it in."
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("published", "Published"),
                            ("pending_review", "Pending Review"),
                            ("unknown_provenance", "Unknown Provenance"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                            ("taken_down", "Taken Down"),
                        ],
                        max_length=24,
                    ),
                ),
                (
                    "status_reason",
                    models.CharField(blank=True, help_text="Shown to the publisher.", max_length=1000),
                ),
                (
                    "listed",
                    models.BooleanField(default=True, help_text="Off while the feed no longer has this pet."),
                ),
                (
                    "findings",
                    models.JSONField(blank=True, default=list, help_text="The validator's warnings."),
                ),
                ("sheet_version", models.PositiveSmallIntegerField(default=1)),
                ("sheet_sha256", models.CharField(max_length=64)),
                ("pixel_hash", models.CharField(db_index=True, max_length=80)),
                ("sheet", models.FileField(db_index=True, max_length=200, upload_to="")),
                ("strip", models.FileField(db_index=True, max_length=200, upload_to="")),
                ("battle_sheet", models.FileField(db_index=True, max_length=200, upload_to="")),
                ("preview", models.FileField(blank=True, editable=False, max_length=200, upload_to="")),
                (
                    "nine_row_sheet",
                    models.FileField(blank=True, editable=False, max_length=200, upload_to=""),
                ),
                ("upstream_id", models.CharField(blank=True, db_index=True, max_length=200)),
                (
                    "upstream_url",
                    models.URLField(blank=True, help_text="Its page on the feed's site.", max_length=1000),
                ),
                ("upstream_sheet_url", models.TextField(blank=True, editable=False)),
                (
                    "upstream_text",
                    models.JSONField(
                        default=dict,
                        editable=False,
                        help_text="What the feed last said, to tell a moderator's edits from it.",
                    ),
                ),
                ("missed_sweeps", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("upstream_likes", models.PositiveIntegerField(default=0, editable=False)),
                ("upstream_downloads", models.PositiveIntegerField(default=0, editable=False)),
                ("upstream_views", models.PositiveIntegerField(default=0, editable=False)),
                ("local_likes", models.PositiveIntegerField(default=0, editable=False)),
                ("local_downloads", models.PositiveIntegerField(default=0, editable=False)),
                ("local_views", models.PositiveIntegerField(default=0, editable=False)),
                ("likes", models.PositiveIntegerField(editable=False)),
                ("downloads", models.PositiveIntegerField(editable=False)),
                ("views", models.PositiveIntegerField(editable=False)),
                ("power", models.PositiveSmallIntegerField(editable=False)),
                ("speed", models.PositiveSmallIntegerField(editable=False)),
                ("defense", models.PositiveSmallIntegerField(editable=False)),
                ("stamina", models.PositiveSmallIntegerField(editable=False)),
                ("overall", models.PositiveSmallIntegerField(editable=False)),
                ("search_text", models.TextField(editable=False)),
                ("tag_text", models.TextField(editable=False)),
                ("adult", models.BooleanField(default=False, editable=False)),
                (
                    "publisher",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="published_pets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Engagement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("like", "Like"), ("download", "Download"), ("view", "View")], max_length=16
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pet",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="engagements",
                        to="pets.pet",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SkippedPet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("upstream_id", models.CharField(max_length=200, unique=True)),
                ("sheet_url", models.TextField()),
                ("reason", models.TextField()),
                (
                    "refused_host",
                    models.TextField(
                        blank=True, help_text="Listing this in MIRROR_SHEET_HOSTS lifts the skip."
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="skipped_pets",
                        to="pets.mirrorrun",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("held_for_review", models.BooleanField()),
                ("license", models.CharField(blank=True, max_length=32)),
                ("pixel_hash", models.CharField(db_index=True, max_length=80)),
                (
                    "manifest_sha256",
                    models.CharField(blank=True, help_text="As declared, and found true.", max_length=64),
                ),
                (
                    "spritesheet_sha256",
                    models.CharField(blank=True, help_text="As declared, and found true.", max_length=64),
                ),
                (
                    "pet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="submissions", to="pets.pet"
                    ),
                ),
                (
                    "publisher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(fields=["status", "listed", "adult", "search_text"], name="pets_searched"),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "listed", "adult", "kind", "license", "tag_text"], name="pets_filtered"
            ),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "-uploaded_at", "-id", "listed", "adult"], name="pets_by_uploaded_at"
            ),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(fields=["status", "-likes", "-id", "listed", "adult"], name="pets_by_likes"),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(fields=["status", "-views", "-id", "listed", "adult"], name="pets_by_views"),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(fields=["status", "-power", "-id", "listed", "adult"], name="pets_by_power"),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(fields=["status", "-speed", "-id", "listed", "adult"], name="pets_by_speed"),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "-defense", "-id", "listed", "adult"], name="pets_by_defense"
            ),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "-stamina", "-id", "listed", "adult"], name="pets_by_stamina"
            ),
        ),
        migrations.AddIndex(
            model_name="pet",
            index=models.Index(
                fields=["status", "-overall", "-id", "listed", "adult"], name="pets_by_overall"
            ),
        ),
        migrations.AddConstraint(
            model_name="pet",
            constraint=models.UniqueConstraint(
                condition=models.Q(("source", "mirror"), models.Q(("upstream_id", ""), _negated=True)),
                fields=("upstream_id", "uploaded_at"),
                name="upstream_pet_mirrored_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="engagement",
            constraint=models.UniqueConstraint(fields=("pet", "kind", "user"), name="account_counts_once"),
        ),
    ]
