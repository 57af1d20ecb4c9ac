"""What it means for a submission that the site has seen its sheet before."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Q

from pets import store
from pets.models import Pet, Submission


def refuse_repeat(pixel_hash: str, publisher: AbstractBaseUser, replacing: Pet | None) -> None:
    """Raise SheetBlocked, or Duplicate for a pet that the publisher can see.

    A stranger's hidden pet is no obstacle, or sending stolen art first would lock its artist out.
    """
    store.refuse_blocked(pixel_hash)
    if replacing and replacing.pixel_hash == pixel_hash and replacing.is_public:
        return
    twins = Pet.objects.filter(pixel_hash=pixel_hash).exclude(pk__in=[replacing.pk] if replacing else [])
    own = twins.filter(publisher=publisher.pk).exclude(status=Pet.Status.WITHDRAWN)
    if twin := twins.public().first() or own.first():
        raise store.Duplicate(twin)


def needs_review(pixel_hash: str, publisher: AbstractBaseUser) -> bool:
    """Whether the sheet is or was somebody else's, or was held for review and would now slip past it."""
    sent = Submission.objects.filter(
        Q(held_for_review=True) | ~Q(publisher=publisher.pk), pixel_hash=pixel_hash
    )
    return sent.exists() or Pet.objects.filter(pixel_hash=pixel_hash).exclude(publisher=publisher.pk).exists()
