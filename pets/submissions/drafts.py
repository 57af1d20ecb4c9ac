"""Where a package waits between its preview, its errors and being sent.

A draft's key is a secret. One made before signing in goes to the first account that opens it.
"""

from dataclasses import asdict
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from foundation.ratelimit import RateLimit, visitor
from pets.submissions.models import Draft
from pets.submissions.uploads import Files

LIFETIME = timedelta(hours=24)
KEPT_PER_VISITOR = 5
UPLOADS = RateLimit("uploads", 60, 3600)

_SESSION_KEY = "held_drafts"


def hold(request: HttpRequest, manifest: bytes, sheet: bytes) -> Draft:
    """Keep a package for this visitor, signed in or not. /submit opens with the latest."""
    draft = create(request, Files(manifest=manifest, sheet=sheet))
    keys = [draft.key, *request.session.get(_SESSION_KEY, [])]
    _delete(Draft.objects.filter(key__in=keys[KEPT_PER_VISITOR:]))
    request.session[_SESSION_KEY] = keys[:KEPT_PER_VISITOR]
    return draft


def last_held_key(request: HttpRequest) -> str:
    return str(request.session.get(_SESSION_KEY, [""])[0])


def create(request: HttpRequest, files: Files) -> Draft:
    UPLOADS.spend(visitor(request))
    draft = Draft.objects.create(owner_id=request.user.pk, **asdict(files))
    if draft.owner_id:
        newest_first = Draft.objects.filter(owner=draft.owner_id).order_by("-id")
        _delete(Draft.objects.filter(pk__in=newest_first.values("pk")[KEPT_PER_VISITOR:]))
    return draft


def peek(request: HttpRequest, key: str) -> Draft | None:
    """The draft, unless it has expired, was sent, or belongs to another account."""
    if not (key and key.isprintable()):
        return None
    fresh = Draft.objects.filter(key=key, created_at__gt=timezone.now() - LIFETIME)
    return fresh.filter(Q(owner=None) | Q(owner=request.user.pk)).first()


def claim(request: HttpRequest, key: str) -> Draft | None:
    """`peek`, and make the draft this account's."""
    draft = peek(request, key)
    if draft and draft.owner_id is None:
        Draft.objects.filter(pk=draft.pk, owner=None).update(owner=request.user.pk)
    return draft


def files_of(draft: Draft | None) -> Files:
    return Files(bytes(draft.archive), bytes(draft.manifest), bytes(draft.sheet)) if draft else Files()


def delete_old() -> None:
    _delete(Draft.objects.filter(created_at__lte=timezone.now() - LIFETIME))


def _delete(drafts: QuerySet[Draft]) -> None:
    drafts.only("pk").delete()  # without loading the files
