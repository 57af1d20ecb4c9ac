from functools import cache
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.models import User
from accounts.views.sign_in import HandedPasswordView
from moderation import audit, nicknames, one_sided, silencing, suspensions, voiding
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import NoteForm, ReasonForm, SilenceForm
from moderation.models import AuditEntry
from moderation.moderators import SUSPEND
from pets.links import site_url

PROFILE = ("handle", "display_name", "is_active", "date_joined", "points", "wins")
RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")
LATEST_PETS = 24
SILENCE_EFFECT = (
    "The account cannot type in any chat, starting with its next line. It can still play and use emotes. "
    "All open chat reports on it are upheld."
)


def _staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


class OneSidedFilter(admin.SimpleListFilter):
    title = parameter_name = "gains"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("one-sided", "One-sided")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(pk__in=one_sided.suspects()) if self.value() else queryset


@admin.register(User)
class UserAdmin(DecidingAdmin[User]):
    """A moderator sees handles and can suspend. Only a superuser sees addresses, or changes rights."""

    decision_permission = SUSPEND
    decisions = (
        Decision(
            "suspend",
            "Suspend",
            "Suspended",
            "Its sessions, sockets and API tokens stop working, and it leaves the leaderboard. Its pets stay, "
            "but its likes, downloads and views stop counting.",
            ReasonForm,
            suspensions.suspend,
            lambda user: user.is_active,
            grave=True,
        ),
        Decision(
            "reinstate",
            "Reinstate",
            "Reinstated",
            "It can sign in again, and returns to the leaderboard with its points.",
            NoteForm,
            suspensions.reinstate,
            lambda user: not user.is_active,
        ),
        Decision(
            "silence",
            "Silence",
            "Silenced",
            SILENCE_EFFECT,
            SilenceForm,
            silencing.silence,
            lambda user: user.is_active and not silencing.silence_of(user),
            grave=True,
        ),
        Decision(
            "lift-silence",
            "Lift the silence",
            "Silence lifted",
            "It can type in chat again at once.",
            NoteForm,
            silencing.lift,
            lambda user: silencing.silence_of(user) is not None,
        ),
        Decision(
            "clear-name",
            "Clear its display name",
            "Display name cleared",
            "It goes by its handle until it chooses another display name.",
            ReasonForm,
            nicknames.clear_display_name,
            lambda user: bool(user.display_name),
            in_lists=False,
        ),
        Decision(
            "void-wins",
            "Void its wins",
            "Its wins will be void in a moment",
            "Every round that it has won so far becomes void, and those points are taken back, from its "
            "teammates too. It can go on playing. This cannot be undone.",
            ReasonForm,
            voiding.void_wins,
            lambda user: user.wins > 0,
            grave=True,
        ),
    )
    row_template = "admin/moderation/_account_row.html"
    change_form_template = "admin/moderation/account.html"
    list_display = ("handle", "display_name", "is_active", "is_staff", "points", "date_joined")
    list_select_related = ("silence",)
    list_filter = (OneSidedFilter, "is_active", "is_staff")
    ordering = ("-id",)
    readonly_fields = (*PROFILE, "email")
    filter_horizontal = ("groups", "user_permissions")

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return _staff(request).is_superuser

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return (*PROFILE, "email", *RIGHTS) if _staff(request).is_superuser else (*PROFILE, "is_staff")

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        if not request.GET.get("gains"):
            return super().get_list_display(request)
        suspects = cache(one_sided.suspects)

        def evidence(user: User) -> str:
            context = {"account": user, "evidence": suspects().get(user.pk)}
            return render_to_string("admin/moderation/_one_sided.html", context)

        return ["handle", evidence, super().get_list_display(request)[-1]]

    def get_search_fields(self, request: HttpRequest) -> tuple[str, ...]:
        names = ("handle", "display_name")
        return (*names, "email") if _staff(request).is_superuser else names

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Accounts"})

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link_view)
        return [path("<int:user_id>/reset-link/", view, name="accounts_user_reset_link"), *super().get_urls()]

    def reset_link_view(self, request: HttpRequest, user_id: int) -> HttpResponse:
        """Whoever holds the link gets the account, so only a superuser may make one."""
        if not _staff(request).is_superuser:
            raise PermissionDenied
        user = get_object_or_404(User, pk=user_id, is_active=True)
        context = self.admin_site.each_context(request) | {
            "title": f"A reset link for {user}",
            "account": user,
        }
        if request.method == "POST":
            audit.record(AuditEntry.Action.RESET_LINK_MADE, _staff(request), user)
            context["link"] = site_url(request) + HandedPasswordView.path_for(user)
        return TemplateResponse(request, "admin/moderation/reset_link.html", context)

    def may_decide(self, request: HttpRequest, row: User) -> bool:
        return super().may_decide(request, row) and suspensions.outranks(_staff(request), row)

    def detail_context(self, request: HttpRequest, row: User) -> dict[str, Any]:
        return {
            "pets": row.published_pets.order_by("-id")[:LATEST_PETS],
            "silence": silencing.silence_of(row),
            "history": AuditEntry.objects.filter(account=row),
        }

    def save_model(self, request: HttpRequest, obj: User, form: ModelForm[User], change: bool) -> None:
        obj.save(update_fields=["is_staff", "is_superuser"])
        if form.changed_data:
            audit.record(AuditEntry.Action.RIGHTS_CHANGED, _staff(request), obj, changed=form.changed_data)
