"""The form that sends a pet, or a replacement for one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from foundation.errors import Refusal
from pets import store
from pets.format import Finding, Package, limits
from pets.format.animations import ANIMATIONS
from pets.format.licences import LICENCES
from pets.models import Pet
from pets.submissions import checking, drafts, publishing, uploads
from pets.submissions.forms import IMAGE_MODEL_LICENCE, SubmissionForm
from pets.submissions.models import Draft
from pets.submissions.states import STATES
from pets.submissions.views import publisher_of

_GONE = Finding(
    "draft-gone", "Those files were already sent, or have expired. Look in My submissions, or add them again."
)


@dataclass
class Attempt:
    """One request's way through the form. Whatever stops it, the page can be drawn from this."""

    request: HttpRequest
    replacing: Pet | None
    draft: Draft | None
    form: SubmissionForm
    problems: list[Finding] = field(default_factory=list)
    verdict: checking.Verdict = field(default_factory=lambda: checking.Verdict(()))

    def keep_upload(self) -> None:
        chosen = self.request.FILES.getlist("files")
        files, self.problems = uploads.receive((uploads.role_of(each), each) for each in chosen)
        if files:
            self.draft = drafts.create(self.request, files.over(drafts.files_of(self.draft)))
        if self.draft and self.form.is_valid():
            Draft.objects.filter(pk=self.draft.pk).update(typed=self.form.cleaned_data)

    def check(self, *, sending: bool) -> Pet | None:
        """Return the pet, if it was sent."""
        publisher = publisher_of(self.request)
        options = self.form.options(str(publisher), sending=sending)
        self.problems += self.form.findings()
        self.verdict = checking.check(drafts.files_of(self.draft), publisher, options, self.replacing)
        if not (sending and self.draft and self.verdict.package) or self.problems:
            return None
        pet = publishing.publish(
            self.verdict.package, publisher, options, self.verdict.warnings, self.replacing
        )
        self.draft.delete()
        return pet


@login_required
@cache_control(private=True, no_cache=True)
@require_http_methods(["GET", "HEAD", "POST"])
def submit(request: HttpRequest, slug: str = "") -> HttpResponse:
    replacing = publishing.changeable_pet(slug, publisher_of(request)) if slug else None
    posted = request.method == "POST"
    sending = posted and "preview" not in request.POST
    key = (request.POST if posted else request.GET).get("draft", "")
    draft = drafts.claim(request, key if key or posted or replacing else drafts.last_held_key(request))
    attempt = Attempt(
        request, replacing, draft, SubmissionForm(request.POST if posted else _typed(draft, replacing))
    )
    status = 400 if sending else 200
    try:
        if posted:
            attempt.keep_upload()
        if key and not attempt.draft:
            attempt.problems.append(_GONE)
        if (attempt.draft or (posted and not attempt.problems)) and (pet := attempt.check(sending=sending)):
            state = STATES[pet.status]
            messages.success(request, f"{pet.name} is in. {state.meaning}")
            return redirect("submissions:mine")
    except Refusal as refusal:
        attempt.problems.append(Finding("refused", str(refusal)))
        status = refusal.status
    return render(request, "submissions/submit.html", _context(attempt), status=status)


def _typed(draft: Draft | None, replacing: Pet | None) -> dict[str, Any]:
    if draft and draft.typed:
        return dict(draft.typed)
    return {name: getattr(replacing, name) for name in ("license", "author", "attribution") if replacing}


def _context(attempt: Attempt) -> dict[str, Any]:
    verdict = attempt.verdict
    findings: Sequence[Finding] = (*verdict.errors, *verdict.warnings)
    return {
        "form": attempt.form,
        "draft": attempt.draft,
        "replacing": attempt.replacing,
        "verdict": verdict,
        "errors": [*attempt.problems, *verdict.errors],
        "has_marks": any(each.row is not None and each.column is not None for each in findings),
        "animations": ANIMATIONS,
        "licences": LICENCES.values(),
        "image_model_licence": IMAGE_MODEL_LICENCE,
        "max_bytes": limits.MAX_PACKAGE_BYTES,
        "max_size": limits.size_text(limits.MAX_PACKAGE_BYTES),
        "submissions_limit": publishing.SUBMISSIONS.allowed,
        **(_outcome(attempt, verdict.package) if verdict.package else {}),
    }


def _outcome(attempt: Attempt, package: Package) -> dict[str, Any]:
    """The pet as it would be stored, unsaved."""
    metadata, status = publishing.plan(package, publisher_of(attempt.request), attempt.replacing)
    pet = (
        Pet.objects.get(pk=attempt.replacing.pk)
        if attempt.replacing
        else Pet(slug=store.free_slug(metadata.id))
    )
    for name, value in store.text_fields(metadata).items():
        setattr(pet, name, value)
    pet.status, pet.sheet_version = status, package.sheet.version
    pet.reindex()
    return {"pet": pet, "state": STATES[status]}
