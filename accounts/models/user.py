from typing import Any, ClassVar

from django.contrib.auth.models import AbstractBaseUser, BaseUserManager, PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import handles


class UserManager(BaseUserManager["User"]):
    def create_user(self, email: str, handle: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email.lower(), handle=handle, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, handle: str, password: str | None = None) -> "User":
        return self.create_user(email, handle, password, is_staff=True, is_superuser=True)

    def lock(self, user_id: int) -> bool:
        """Hold the account's row until the transaction ends. False if the account is gone."""
        return bool(self.select_for_update(no_key=True).filter(pk=user_id).values_list("pk"))


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(unique=True)
    handle = models.CharField(max_length=handles.LONGEST, unique=True, validators=[handles.validate_handle])
    display_name = models.CharField(max_length=handles.LONGEST, blank=True, default="", db_default="")
    display_skeleton = models.TextField(
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text="Display names that look alike have the same one.",
    )
    is_active = models.BooleanField(default=True, help_text="Off while the account is suspended.")
    is_staff = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)
    session_epoch = models.PositiveIntegerField(
        default=0, editable=False, help_text="Raised to end every session."
    )
    google_unlinked = models.BooleanField(
        default=False,
        db_default=False,
        editable=False,
        help_text="Once Google has been unlinked, it never links itself again without the password or a mailed link.",
    )
    language = models.CharField(
        max_length=8,
        default="en",
        db_default="en",
        editable=False,
        help_text="That of the last page that it saw.",
    )
    joined_by_domain = models.BooleanField(
        default=False, db_default=False, editable=False, help_text="It had no invite to a members-only site."
    )

    fighter = models.ForeignKey("accounts.OwnedPet", models.SET_NULL, null=True, blank=True, related_name="+")
    points = models.PositiveIntegerField(default=0, editable=False)
    wins = models.PositiveIntegerField(default=0, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["handle"]
    COUNTERS = ("points", "wins", "session_epoch")

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("handle"), name="handle_unique_in_any_case"),
            models.UniqueConstraint(Lower("email"), name="email_unique_in_any_case"),
            models.UniqueConstraint(
                fields=["display_skeleton"],
                condition=~models.Q(display_skeleton=""),
                name="no_display_names_look_alike",
            ),
        ]
        indexes = [
            models.Index(
                fields=["-points", "-wins", "id"], condition=models.Q(is_active=True), name="ranking"
            )
        ]

    def __str__(self) -> str:
        return self.handle

    def save(self, **options: Any) -> None:
        # Counters move only by UPDATE. A form that saves a stale copy must not undo a win.
        if not self._state.adding and options.get("update_fields") is None:
            fields = (field for field in self._meta.concrete_fields if not field.primary_key)
            options["update_fields"] = [field.name for field in fields if field.name not in self.COUNTERS]
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"/players/{self.handle}"

    @property
    def name(self) -> str:
        """What people see. The handle stays the address."""
        return self.display_name or self.handle

    def get_session_auth_hash(self) -> str:
        signed = f"{self.session_epoch}:{self.password}"
        return salted_hmac("accounts.User.session", signed, algorithm="sha256").hexdigest()
