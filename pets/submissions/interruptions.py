"""What somebody sent to the form after their session had ended, kept until they have signed in again."""

from typing import Any

from django.http import HttpRequest

from pets.submissions import drafts
from pets.submissions.uploads import Files

_SESSION_KEY = "interrupted_submission"


def keep(request: HttpRequest, files: Files, typed: dict[str, Any]) -> None:
    """The files wait in a draft of their own, because the one that they correct belongs to the account."""
    kept = request.session[_SESSION_KEY] = {"path": request.path, "typed": typed, "upload": ""}
    if files:
        kept["upload"] = drafts.create(request, files).key


def take(request: HttpRequest) -> tuple[Files, dict[str, Any]] | None:
    """The files and fields that were sent to this page, once."""
    if request.session.get(_SESSION_KEY, {}).get("path") != request.path:
        return None
    kept = request.session.pop(_SESSION_KEY)
    upload = drafts.peek(request, kept["upload"])
    files = drafts.files_of(upload)
    if upload:
        upload.delete()
    return files, kept["typed"]
