"""Where a package waits between its preview, its errors and being sent.

A draft's key is a secret. One made before signing in goes to the first account that opens it.
"""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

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


def hold(request: HttpRequest, manifest: bytes, sheet: bytes, notes: dict[str, Any] | None = None) -> Draft:
    """Keep a package for this visitor, signed in or not. /submit opens with the latest."""
    draft = _add(request, Files(manifest=manifest, sheet=sheet), held=True, notes=notes or {})
    keys = [draft.key, *request.session.get(_SESSION_KEY, [])]
    earlier = Draft.objects.filter(key__in=keys) | _owned(request).filter(held=True)
    earlier.exclude(pk=draft.pk).update(superseded=True)
    _delete(Draft.objects.filter(key__in=keys[KEPT_PER_VISITOR:]))
    request.session[_SESSION_KEY] = keys[:KEPT_PER_VISITOR]
    return draft


def last_held_key(request: HttpRequest) -> str:
    """An account's held package outlasts the session that made it."""
    if keys := request.session.get(_SESSION_KEY):
        return str(keys[0])
    return _owned(request).filter(held=True, superseded=False).values_list("key", flat=True).last() or ""


def create(request: HttpRequest, files: Files, superseding: Draft | None = None) -> Draft:
    """Earlier versions are the first to make room, so correcting one pet never costs another pet's draft."""
    draft, uploaded = _add(request, files), _owned(request).filter(held=False)
    if superseding:
        uploaded.filter(pk=superseding.pk).update(superseded=True)
    surplus = uploaded.order_by("superseded", "-id").values("pk")[KEPT_PER_VISITOR:]
    _delete(Draft.objects.filter(pk__in=surplus))
    return draft


def discard_sent(request: HttpRequest, draft: Draft) -> None:
    """With it goes a held package of which it was a corrected copy, or /submit would open with that again."""
    _delete(Draft.objects.filter(pk=draft.pk) | _owned(request).filter(held=True, sheet=draft.sheet))


def peek(request: HttpRequest, key: str) -> Draft | None:
    """The draft, unless it has expired, was sent, or belongs to another account."""
    if not (key and key.isprintable()):
        return None
    fresh = Draft.objects.filter(key=key, created_at__gt=timezone.now() - LIFETIME)
    return fresh.filter(Q(owner=None) | Q(owner=request.user.pk)).first()


def claim(request: HttpRequest, key: str) -> Draft | None:
    """`peek`, and make the draft this account's."""
    draft = peek(request, key)
    if draft and draft.owner_id is None and request.user.pk:
        Draft.objects.filter(pk=draft.pk, owner=None).update(owner=request.user.pk)
    return draft


def files_of(draft: Draft | None) -> Files:
    return Files(bytes(draft.archive), bytes(draft.manifest), bytes(draft.sheet)) if draft else Files()


def delete_old() -> None:
    _delete(Draft.objects.filter(created_at__lte=timezone.now() - LIFETIME))


def _delete(drafts: QuerySet[Draft]) -> None:
    drafts.only("pk").delete()  # without loading the files


def _add(request: HttpRequest, files: Files, **fields: Any) -> Draft:
    UPLOADS.spend(visitor(request))
    return Draft.objects.create(owner_id=request.user.pk, **asdict(files), **fields)


def _owned(request: HttpRequest) -> QuerySet[Draft]:
    return Draft.objects.filter(owner=request.user.pk) if request.user.pk else Draft.objects.none()
