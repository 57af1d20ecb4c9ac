"""What each state of a pet means, in words for its publisher."""

from dataclasses import dataclass

from pets.models import Pet


@dataclass(frozen=True)
class State:
    label: str
    tone: str
    meaning: str


STATES: dict[str, State] = {
    Pet.Status.PUBLISHED: State(
        "Published", "success", "It is public, and a common copy of it is in your collection."
    ),
    Pet.Status.PENDING_REVIEW: State(
        "Pending review", "warning", "It stays hidden until a moderator approves it. You will get an email."
    ),
    Pet.Status.UNKNOWN_PROVENANCE: State(
        "Unknown provenance", "warning", "It stays hidden until a moderator confirms where it came from."
    ),
    Pet.Status.REJECTED: State("Rejected", "error", "It is hidden. Replace it to have it reviewed again."),
    Pet.Status.WITHDRAWN: State(
        "Withdrawn", "info", "You took it off the site. Replace it to bring it back."
    ),
    Pet.Status.TAKEN_DOWN: State("Taken down", "error", "A moderator removed it, and its sheet is blocked."),
}
_WITHDRAWN_UNAPPROVED = State("Withdrawn", "info", "You withdrew it. Replace it to have it reviewed again.")


def state_of(pet: Pet) -> State:
    withdrawn_unapproved = pet.status == Pet.Status.WITHDRAWN and pet.needs_approval
    return _WITHDRAWN_UNAPPROVED if withdrawn_unapproved else STATES[pet.status]
