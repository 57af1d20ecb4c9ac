"""What a moderator can decide about a pet. Each decision is audited, and the publisher is emailed.

Decisions take the lock that adding a pet takes, so a sheet cannot slip in while it is being blocked.
"""

from collections.abc import Collection
from typing import Any

from accounts.collection.replacements import replace_copies_of
from accounts.models import User
from foundation.errors import Refusal
from moderation import audit, reports, tasks
from moderation.models import AuditEntry
from pets.format import clean_text
from pets.format.licences import LICENCES, publishes
from pets.models import BlockedSheet, Pet
from pets.store import one_at_a_time
from pets.submissions import publishing

Action = AuditEntry.Action
Status = Pet.Status

WAITING = (Status.PENDING_REVIEW, Status.UNKNOWN_PROVENANCE)
APPLIES_TO: dict[Action, Collection[str]] = {
    Action.APPROVED: (*WAITING, Status.REJECTED),
    Action.REJECTED: WAITING,
    Action.TAKEN_DOWN: [status for status in Status if status != Status.TAKEN_DOWN],
    Action.RESTORED: (Status.TAKEN_DOWN,),
}


@one_at_a_time()
def approve(
    pet: Pet,
    moderator: User,
    *,
    licence: str = "",
    attribution: str = "",
    reason: str = "",
    overwrite: bool = True,
) -> None:
    """Publish a pet under `licence`, or under its own if none is given.

    Without `overwrite`, `licence` and `attribution` only give a pet what it lacks to be published.
    """
    pet = _locked(pet, Action.APPROVED)
    stated = pet.license
    if overwrite or takes_attribution(pet):
        pet.attribution = clean_text(attribution) or pet.attribution
    if overwrite or not publishes(stated):
        pet.license = licence or stated
    if not publishes(pet.license):
        raise Refusal(
            f"{pet.name} has no licence that allows publishing. Choose the one that you confirmed."
        )  # English
    if LICENCES[pet.license].needs_attribution and not pet.attribution:
        raise Refusal(f"{pet.name} needs an attribution text to be published under {pet.license}.")  # English
    if BlockedSheet.objects.filter(pixel_hash=pet.pixel_hash).exists():
        raise Refusal(
            f"The sheet of {pet.name} was taken down as another pet's. Restore that pet first."
        )  # English
    if twin := _public_twin(pet):
        raise Refusal(  # English
            f"{pet.name} cannot be approved: its sheet is already public as {twin.name} ({twin.slug}). Reject it "
            f"or, if it is the original, take down {twin.slug} and then restore and approve this one.",
            status=409,
        )
    pet.save(update_fields=["license", "attribution"])
    reason = audit.checked_reason(reason)
    _move(pet, Status.PUBLISHED, Action.APPROVED, moderator, reason, license=pet.license, stated=stated)


def takes_attribution(pet: Pet) -> bool:
    """Whether it has none, and either needs one or has its licence from the moderator."""
    return not pet.attribution and (not publishes(pet.license) or LICENCES[pet.license].needs_attribution)


@one_at_a_time()
def reject(pet: Pet, moderator: User, *, reason: str) -> None:
    """Turn a waiting pet away. Its publisher may send a corrected one."""
    pet = _locked(pet, Action.REJECTED)
    _move(pet, Status.REJECTED, Action.REJECTED, moderator, audit.checked_reason(reason, required=True))
    # It has owners if it was public before a replacement sent it back to review.
    replace_copies_of(pet)


@one_at_a_time()
def take_down(pet: Pet, moderator: User, *, reason: str) -> None:
    """Remove a pet and any other with the same sheet, and block that sheet.

    A sheet that was reported and has been replaced since is blocked too, or replacing would dodge this.
    """
    pet = _locked(pet, Action.TAKEN_DOWN)
    reason = audit.checked_reason(reason, required=True)
    sheets = sorted({pet.pixel_hash, *pet.reports.open().values_list("pixel_hash", flat=True)})
    # Restoring lifts these, so a block that an earlier takedown made must not be among them.
    newly_blocked = [each for each in sheets if BlockedSheet.objects.get_or_create(pixel_hash=each)[1]]
    doomed = list(Pet.objects.locked().filter(pixel_hash__in=sheets).exclude(status=Status.TAKEN_DOWN))
    for each in doomed:
        blocked = newly_blocked if each == pet else [each.pixel_hash]
        details = {"blocked": blocked, "earlier_reason": each.status_reason}
        _move(each, Status.TAKEN_DOWN, Action.TAKEN_DOWN, moderator, reason, **details)
        reports.uphold_all(each)
    # Only now, so that no owner is handed a twin that is about to go.
    for each in doomed:
        replace_copies_of(each)


@one_at_a_time()
def restore(pet: Pet, moderator: User, *, reason: str = "") -> None:
    """Undo a takedown. The pet returns to the state it had, so this never publishes an unreviewed one.

    If its sheet has meanwhile become public as another pet's, it waits for review instead.
    """
    pet = _locked(pet, Action.RESTORED)
    takedown = AuditEntry.objects.filter(pet=pet, action=Action.TAKEN_DOWN).first()
    details = takedown.details if takedown else {}
    BlockedSheet.objects.filter(pixel_hash__in=[pet.pixel_hash, *details.get("blocked", [])]).delete()
    status = Status(details.get("was", Status.PENDING_REVIEW))
    if status == Status.PUBLISHED and _public_twin(pet):
        status = Status.PENDING_REVIEW
    _move(pet, status, Action.RESTORED, moderator, audit.checked_reason(reason))
    if pet.needs_approval and not pet.status_reason:
        pet.status_reason = details.get("earlier_reason", "")
        pet.save(update_fields=["status_reason"])


def set_author(pet: Pet, moderator: User, *, author: str, reason: str = "") -> None:
    """The caller has locked the pet."""
    audit.record(Action.CREDITED, moderator, pet, audit.checked_reason(reason), was=pet.author, now=author)
    pet.author = author
    pet.save(update_fields=["author"])


def give(pet: Pet, moderator: User, *, account: User, reason: str = "") -> None:
    """The caller has locked the pet. One with no author is credited to the account."""
    if not publishing.can_be_given(pet):
        raise Refusal(f"{pet.name} cannot be given, because it is a {pet.source} pet.", status=409)  # English
    was, pet.author = str(pet.publisher or ""), pet.author or account.handle
    publishing.give(pet, account)
    entry = audit.record(Action.GIVEN, moderator, pet, audit.checked_reason(reason), was=was)
    tasks.queue_on_commit(tasks.email_decision, entry.pk)


def _public_twin(pet: Pet) -> Pet | None:
    """A sheet is public only once, except that the feed's own duplicates stay."""
    twins = Pet.objects.public().filter(pixel_hash=pet.pixel_hash).exclude(pk=pet.pk)
    return (twins.exclude(source=Pet.Source.MIRROR) if pet.source == Pet.Source.MIRROR else twins).first()


def _locked(pet: Pet, action: Action) -> Pet:
    pet = Pet.objects.locked().get(pk=pet.pk)
    if pet.status not in APPLIES_TO[action]:
        state = pet.get_status_display().lower()
        raise Refusal(
            f"{pet.name} cannot be {action.label.lower()}: its state is “{state}”.", status=409
        )  # English
    return pet


def _move(pet: Pet, status: Status, action: Action, moderator: User, reason: str, **details: Any) -> None:
    entry = audit.record(action, moderator, pet, reason, was=pet.status, now=status, **details)
    pet.status, pet.status_reason = status, reason
    pet.save(update_fields=["status", "status_reason"])
    if entry.account_id:
        tasks.queue_on_commit(tasks.email_decision, entry.pk)
