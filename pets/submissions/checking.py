"""Everything that can be said about a package before it is sent: the validator's findings and the catalogue's."""

from dataclasses import dataclass, field, replace

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Q
from django.utils.translation import gettext as _

from foundation.ratelimit import RateLimit
from pets import store
from pets.format import Credits, Finding, Metadata, Options, Package, Report, Sheet, validate_leniently
from pets.format.findings import Findings
from pets.format.json_file import parse_object
from pets.format.manifest import read_metadata
from pets.image_work import IMAGE_WORK
from pets.models import Pet, Submission
from pets.submissions.credits import credits_of, for_same_art
from pets.submissions.uploads import Files

CHECKS = RateLimit("package checks", 120, 600)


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


@dataclass(frozen=True)
class Verdict:
    """`package` is set exactly when there are no errors. `twin` has the same sheet, and may be linked.

    `stated` is what pet.json says by itself, before the form's choices.
    """

    errors: tuple[Finding, ...]
    warnings: tuple[Finding, ...] = ()
    package: Package | None = None
    animates: bool = False
    twin: Pet | None = None
    http_status: int = 400
    stated: Credits = field(default_factory=Credits)


def check(
    files: Files,
    publisher: AbstractBaseUser,
    options: Options,
    replacing: Pet | None = None,
    *,
    remove_attribution: bool = False,
) -> Verdict:
    CHECKS.spend(publisher.pk)
    options = replace(options, repair=True)
    report = files.validate(options)
    sheet, stated = playable_sheet(report), _stated_credits(report)
    if replacing and sheet and sheet.pixel_hash == replacing.pixel_hash:
        report = files.validate(
            for_same_art(replacing, stated, options, remove_attribution=remove_attribution)
        )
    verdict = Verdict(
        report.errors,
        report.warnings,
        report.package,
        animates=sheet is not None,
        stated=stated,
    )
    if sheet is None:
        return verdict
    try:
        refuse_repeat(sheet.pixel_hash, publisher, replacing)
    except (store.SheetBlocked, store.Duplicate) as refusal:
        finding, twin = _explain(refusal, publisher)
        errors = (finding, *report.errors)
        return replace(verdict, errors=errors, package=None, twin=twin, http_status=refusal.status)
    return verdict


def playable_sheet(report: Report) -> Sheet | None:
    """The sheet as far as it can be played, even when the package has errors."""
    if report.package or not report.sheet_bytes:
        return report.package.sheet if report.package else None
    document = parse_object(report.manifest_bytes or b"{}", Findings())
    salvaged = IMAGE_WORK.run(
        validate_leniently, report.sheet_bytes, Metadata(id="draft", name="Draft"), document
    ).package
    return salvaged.sheet if salvaged else None


def _stated_credits(report: Report) -> Credits:
    already_reported = Findings()
    document = parse_object(report.manifest_bytes or b"{}", already_reported) or {}
    return credits_of(read_metadata(document, Credits(), Credits(), already_reported))


def _explain(
    refusal: store.SheetBlocked | store.Duplicate, publisher: AbstractBaseUser
) -> tuple[Finding, Pet | None]:
    if isinstance(refusal, store.SheetBlocked):
        return Finding("sheet-blocked", str(refusal)), None
    twin = refusal.pet
    if twin.publisher_id == publisher.pk:
        message = _("You already sent this sprite sheet, as %(name)s. To change that pet, replace it.") % {
            "name": twin.name
        }
        return Finding("duplicate", message), twin
    is_unclaimed = twin.source == Pet.Source.IMPORT and twin.publisher_id is None
    advice = _("If it is yours, ask a moderator to give it to you.")
    return Finding("duplicate", f"{refusal} {advice}" if is_unclaimed else str(refusal)), twin
