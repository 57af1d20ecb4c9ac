from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string

from moderation import decisions
from moderation.admin.deciding import DecidingAdmin, Decision
from moderation.forms import ApprovalForm, AuthorForm, GivingForm, NoteForm, ReasonForm
from moderation.models import AuditEntry
from moderation.moderators import DECIDE
from moderation.queues import PET_QUEUES
from pets.format import sha256
from pets.models import Pet
from pets.submissions.publishing import can_be_given

Action = AuditEntry.Action
TAKEDOWN_EFFECT = (
    "Its files stop being served, its sheet is blocked, and any pet with the same sheet goes too. "
    "Each owner gets another pet of the same rarity, and its open reports are upheld."
)


def fingerprint_of(pet: Pet) -> str:
    """What a decision is about: the text, the sheet, and earlier sheets that a takedown would block as well."""
    earlier = sorted({report.pixel_hash for report in pet.reports.all()} - {pet.pixel_hash})
    return sha256(pet.manifest() + " ".join([pet.sheet_sha256, pet.pixel_hash, *earlier]).encode())[:32]


def twins_notice(pets: Sequence[Pet]) -> str:
    """A takedown reaches every pet with the sheet, and restoring reaches only those that were chosen."""
    sheets = {each.pixel_hash for pet in pets for each in (pet, *pet.reports.all())}
    down = Pet.objects.filter(pixel_hash__in=sheets, status=Pet.Status.TAKEN_DOWN).order_by("id")
    slugs = list(down.exclude(pk__in=[pet.pk for pet in pets]).values_list("slug", flat=True))
    if not slugs:
        return ""
    count = (
        "1 other pet with the same sheet is"
        if len(slugs) == 1
        else f"{len(slugs)} other pets with the same sheet are"
    )
    return f"{count} taken down: {', '.join(slugs)}. Restore any that should come back."


def _allows(action: Action) -> Callable[[Pet], bool]:
    return lambda pet: pet.status in decisions.APPLIES_TO[action]


class QueueFilter(admin.SimpleListFilter):
    title = parameter_name = "queue"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, queue.title) for key, queue in PET_QUEUES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Pet]) -> QuerySet[Pet]:
        queue = PET_QUEUES.get(self.value() or "")
        return queryset.filter(queue.condition()) if queue else queryset


@admin.register(Pet)
class PetAdmin(DecidingAdmin[Pet]):
    decision_permission = DECIDE
    decisions = (
        Decision(
            "approve",
            "Approve",
            "Approved",
            "It goes public under its stated licence, or else the one that you confirm. "
            "Its publisher is emailed.",
            ApprovalForm,
            decisions.approve,
            _allows(Action.APPROVED),
        ),
        Decision(
            "reject",
            "Reject",
            "Rejected",
            "It stays hidden. If it was public before, its owners lose their copies for good, and each gets "
            "another pet of the same rarity. Its publisher sees your reason, and may send a corrected version.",
            ReasonForm,
            decisions.reject,
            _allows(Action.REJECTED),
        ),
        Decision(
            "take_down",
            "Take down",
            "Taken down",
            TAKEDOWN_EFFECT,
            ReasonForm,
            decisions.take_down,
            _allows(Action.TAKEN_DOWN),
            grave=True,
        ),
        Decision(
            "restore",
            "Restore",
            "Restored",
            "It returns to the state it had, and its sheet is unblocked. Former owners keep their replacements.",
            NoteForm,
            decisions.restore,
            _allows(Action.RESTORED),
        ),
        Decision(
            "set_author",
            "Set the author",
            "Author set",
            "Its page, its download and its link preview credit this name.",
            AuthorForm,
            decisions.set_author,
            lambda pet: True,
            in_lists=False,
        ),
        Decision(
            "give",
            "Give to an account",
            "Given",
            "The account can then replace or withdraw it, and gets a copy. A pet with no author is credited to it.",
            GivingForm,
            decisions.give,
            can_be_given,
            in_lists=False,
        ),
    )
    row_template = "admin/moderation/_pet_row.html"
    change_form_template = "admin/moderation/pet.html"
    list_display = ("pet", "status", "stated_licence", "publisher", "warnings", "added_at")
    list_display_links = ("pet",)
    list_filter = (QueueFilter, "status", "source", "license")
    list_select_related = ("publisher",)
    search_fields = ("name", "slug", "author", "publisher__handle", "=pixel_hash")
    fields = (
        *("slug", "status", "status_reason", "description", "kind", "tags"),
        *("author", "license", "attribution", "source", "publisher", "upstream_url"),
        *("listed", "added_at", "sheet_version", "pixel_hash"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pet]:
        return super().get_queryset(request).prefetch_related("reports")

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        queue = PET_QUEUES.get(request.GET.get("queue", ""))
        return (queue.ordering if queue else "-id",)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        queue = PET_QUEUES.get(request.GET.get("queue", ""))
        heading = {"title": queue.title, "subtitle": queue.hint} if queue else {"title": "Pets"}
        return super().changelist_view(request, heading)

    def fingerprint(self, row: Pet) -> str:
        return fingerprint_of(row)

    def afterword(self, decision: Decision[Pet], done: Sequence[Pet]) -> str:
        return twins_notice(done) if decision.name in ("take_down", "restore") else ""

    def form_for(self, decision: Decision[Pet], rows: Sequence[Pet], data: QueryDict | None) -> Form:
        form = super().form_for(decision, rows, data)
        if isinstance(form, ApprovalForm):
            form.fit_to(rows)
        return form

    def detail_context(self, request: HttpRequest, row: Pet) -> dict[str, Any]:
        return {
            "owners": row.copies.count(),
            "history": AuditEntry.objects.filter(pet=row),
        }

    @admin.display(ordering="name")
    def pet(self, pet: Pet) -> str:
        return render_to_string("admin/moderation/_pet_cell.html", {"pet": pet})

    @admin.display(description="licence", ordering="license")
    def stated_licence(self, pet: Pet) -> str:
        return pet.license or "none"

    @admin.display(description="findings")
    def warnings(self, pet: Pet) -> str:
        return render_to_string("admin/moderation/_findings.html", {"pet": pet})
