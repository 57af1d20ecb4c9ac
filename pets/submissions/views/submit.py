"""The form that sends a pet, or a replacement for one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from foundation.errors import Refusal
from pets import luck, store
from pets.format import Finding, Package, limits
from pets.format.animations import ANIMATIONS
from pets.format.licences import LICENCES
from pets.format.manifest import lacks_name
from pets.image_work import IMAGE_WORK
from pets.models import Pet
from pets.moves import move_of
from pets.submissions import checking, drafts, interruptions, publishing, uploads
from pets.submissions.credits import changed_in_manifest
from pets.submissions.forms import HASH_FIELDS, IMAGE_MODEL_LICENCE, SubmissionForm
from pets.submissions.models import Draft
from pets.submissions.states import state_of
from pets.submissions.uploads import Files
from pets.submissions.views import publisher_of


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
        files, self.problems = _receive(self.request)
        name = self.request.POST.get("pet_name", "")
        if name and not (files or self.problems):
            files, self.problems = uploads.manifest_for(drafts.files_of(self.draft), name)
            if files:  # the hash was that of the pet.json without a name
                self.form = SubmissionForm(self.request.POST.dict() | {"manifest_sha256": ""})
        try:
            # A replacement may have no files: it changes the credits, or brings a withdrawn pet back.
            if files or (self.replacing and not (self.draft or self.problems)):
                self.add(files)
        except Refusal:
            self._restore_hashes(kept=Files())
            raise
        if self.problems:
            self._restore_hashes(kept=files)
        self.remember_typed()

    def resume(self, files: Files, typed: dict[str, Any]) -> None:
        self.form = SubmissionForm(_typed(self.draft) | typed)
        if files:
            self.add(files)
        self.remember_typed()

    def add(self, files: Files) -> None:
        """A file that is not among these comes from the draft, or else from the pet that is being replaced."""
        earlier = drafts.files_of(self.draft)
        if self.draft and self.draft.held and files.is_lone_sheet:
            earlier = Files()  # Hatch's sheet needs no correcting, so this is another pet
        if self.replacing and not earlier:
            earlier = publishing.present_files(self.replacing)
        draft = drafts.create(self.request, files.over(earlier), superseding=self.draft)
        draft.typed, self.draft = _typed(self.draft), draft

    def remember_typed(self) -> None:
        if self.draft:
            Draft.objects.filter(pk=self.draft.pk).update(typed=self.form.typed())

    def _restore_hashes(self, kept: Files) -> None:
        """A hash that came with a refused file says nothing about the file that the draft still has."""
        before = _typed(self.draft)
        hashes = {name: before.get(name, "") for name, role in HASH_FIELDS.items() if not kept.has(role)}
        self.form = SubmissionForm(self.request.POST.dict() | hashes)

    @IMAGE_WORK.take()
    def check(self, *, sending: bool) -> Pet | None:
        """Return the pet, if it was sent."""
        publisher = publisher_of(self.request)
        options = self.form.options(str(publisher), sending=sending)
        self.problems += self.form.findings()
        self.verdict = checking.check(
            drafts.files_of(self.draft),
            publisher,
            options,
            self.replacing,
            remove_attribution=bool(self.form.typed().get("remove_attribution")),
        )
        if not (sending and self.draft and self.verdict.package) or self.problems:
            return None
        pet = publishing.publish(
            self.verdict.package,
            publisher,
            options,
            self.verdict.warnings,
            self.replacing,
            self.verdict.stated,
        )
        drafts.discard_sent(self.request, self.draft)
        return pet


@cache_control(private=True, no_cache=True)
@require_http_methods(["GET", "HEAD", "POST"])
def submit(request: HttpRequest, slug: str = "") -> HttpResponse:
    if not request.user.is_authenticated:
        return _ask_to_sign_in(request)
    replacing = publishing.changeable_pet(slug, publisher_of(request)) if slug else None
    posted = request.method == "POST"
    sending = posted and "preview" not in request.POST
    key = (request.POST if posted else request.GET).get("draft", "")
    chosen = posted or replacing or "draft" in request.GET  # "Start over" names no draft
    draft = drafts.claim(request, key if chosen else drafts.last_held_key(request))
    attempt = Attempt(request, replacing, draft, SubmissionForm(request.POST if posted else _typed(draft)))
    status = 400 if sending else 200
    try:
        if posted:
            attempt.keep_upload()
        elif interrupted := interruptions.take(request):
            attempt.resume(*interrupted)
            if attempt.draft != draft:
                return redirect(_address(request, attempt.draft))
        if key and not attempt.draft:
            attempt.problems.append(_gone())
        if (attempt.draft or (posted and not attempt.problems)) and (pet := attempt.check(sending=sending)):
            messages.success(
                request,
                _("%(name)s is in. %(meaning)s") % {"name": pet.name, "meaning": state_of(pet).meaning},
            )
            return redirect("submissions:mine")
    except Refusal as refusal:
        attempt.problems.append(Finding("refused", str(refusal)))
        status = refusal.status
    return render(request, "submissions/submit.html", _context(attempt), status=status)


def _gone() -> Finding:
    message = _(
        "Those files were already sent, or are no longer kept: your newest %(count)s uploads are kept for "
        "a day. Look in My submissions, or add them again."
    )
    return Finding("draft-gone", message % {"count": drafts.KEPT_PER_VISITOR})


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect_to_login(request.get_full_path())
    files, problems = _receive(request)
    interruptions.keep(request, files, SubmissionForm(request.POST).typed(files if problems else None))
    messages.info(request, _("You are signed out, so nothing was published. Sign in to go on with your pet."))
    key = request.POST.get("draft", "")
    return redirect_to_login(f"{request.path}?{urlencode({'draft': key})}" if key else request.path)


def _receive(request: HttpRequest) -> tuple[Files, list[Finding]]:
    return uploads.receive((uploads.role_of(each), each) for each in request.FILES.getlist("files"))


def _typed(draft: Draft | None) -> dict[str, Any]:
    return dict(draft.typed) if draft else {}


def _address(request: HttpRequest, draft: Draft | None) -> str:
    return f"{request.path}?draft={draft.key}" if draft else request.path


def _context(attempt: Attempt) -> dict[str, Any]:
    verdict = attempt.verdict
    attempt.form.fields["author"].widget.attrs["placeholder"] = _default_author(attempt)
    findings: Sequence[Finding] = (*verdict.errors, *verdict.warnings)
    return {
        "form": attempt.form,
        "draft": attempt.draft,
        "address": _address(attempt.request, attempt.draft),
        "replacing": attempt.replacing,
        "verdict": verdict,
        "errors": [*attempt.problems, *verdict.errors],
        "has_marks": any(each.row is not None and each.column is not None for each in findings),
        "needs_name": verdict.animates
        and (drafts.files_of(attempt.draft).is_lone_sheet or lacks_name(verdict.errors)),
        "max_name": limits.MAX_NAME,
        "animations": ANIMATIONS,
        "licences": LICENCES.values(),
        "image_model_licence": IMAGE_MODEL_LICENCE,
        "max_bytes": limits.MAX_PACKAGE_BYTES,
        "max_size": limits.size_text(limits.MAX_PACKAGE_BYTES),
        "submissions_limit": publishing.SUBMISSIONS.allowed,
        **(_outcome(attempt, verdict.package) if verdict.package else {}),
    }


def _default_author(attempt: Attempt) -> str:
    package, replacing, stated = attempt.verdict.package, attempt.replacing, attempt.verdict.stated
    if replacing and (package is None or package.sheet.pixel_hash == replacing.pixel_hash):
        return changed_in_manifest(replacing, stated).get("author", replacing.credited_author)
    return stated.author or str(attempt.request.user)


def _outcome(attempt: Attempt, package: Package) -> dict[str, Any]:
    """The pet as it would be stored, unsaved."""
    publisher = publisher_of(attempt.request)
    metadata, status = publishing.plan(package, publisher, attempt.replacing)
    pet = (
        Pet.objects.get(pk=attempt.replacing.pk)
        if attempt.replacing
        else Pet(
            slug=store.free_slug(metadata.id), luck_seed=luck.seed_for(publisher), move=move_of(metadata.id)
        )
    )
    for name, value in store.text_fields(metadata).items():
        setattr(pet, name, value)
    pet.status, pet.sheet_version = status, package.sheet.version
    pet.reindex()
    stated = asdict(attempt.verdict.stated)
    return {
        "pet": pet,
        "state": state_of(pet),
        "same_art": pet.pixel_hash == package.sheet.pixel_hash,
        "overridden": [
            (name, value, getattr(pet, name))
            for name, value in stated.items()
            if value and value != getattr(pet, name)
        ],
    }
