"""What each state of a pet means, in words for its publisher."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pets.models import Pet
from pets.submissions.publishing import returns_through_review


@dataclass(frozen=True)
class State:
    label: str | Promise
    tone: str
    meaning: str | Promise


STATES: dict[str, State] = {
    Pet.Status.PUBLISHED: State(
        pgettext_lazy("state of a submission", "Published"),
        "success",
        _("It is public, and a common copy of it is in your collection."),
    ),
    Pet.Status.PENDING_REVIEW: State(
        pgettext_lazy("state of a submission", "Pending review"),
        "warning",
        _("It stays hidden until a moderator approves it. You will get an email."),
    ),
    Pet.Status.UNKNOWN_PROVENANCE: State(
        pgettext_lazy("state of a submission", "Unknown provenance"),
        "warning",
        _("It stays hidden until a moderator confirms where it came from."),
    ),
    Pet.Status.REJECTED: State(
        pgettext_lazy("state of a submission", "Rejected"),
        "error",
        _("It is hidden. Replace it to have it reviewed again."),
    ),
    Pet.Status.WITHDRAWN: State(
        pgettext_lazy("state of a submission", "Withdrawn"),
        "info",
        _("You took it off the site. Replace it to bring it back."),
    ),
    Pet.Status.TAKEN_DOWN: State(
        pgettext_lazy("state of a submission", "Taken down"),
        "error",
        _("A moderator removed it, and its sheet is blocked."),
    ),
}
_WITHDRAWN_TO_REVIEW = State(
    pgettext_lazy("state of a submission", "Withdrawn"),
    "info",
    _("You withdrew it. Replace it to have it reviewed again."),
)
_PUBLISHED_ADULT = State(
    pgettext_lazy("state of a submission", "Published"),
    "success",
    _(
        "It has a public page, and a common copy of it is in your collection. Because it is tagged nsfw, "
        "the catalogue and search show it only to people who ask for that tag, and the shop and starters "
        "leave it out."
    ),
)


def state_of(pet: Pet) -> State:
    if pet.status == Pet.Status.WITHDRAWN and returns_through_review(pet):
        return _WITHDRAWN_TO_REVIEW
    return _PUBLISHED_ADULT if pet.is_playable and pet.adult else STATES[pet.status]
