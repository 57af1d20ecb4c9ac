from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from foundation.ratelimit import TooFast
from harness.factories import PASSWORD
from harness.packages import manifest, package_files, sheet
from pets.format import sha256
from pets.format.limits import MAX_SHEET_BYTES
from pets.models import Draft, Pet
from pets.submissions import drafts, tasks
from tests.support.submitting import error_codes, post_files, signed_in


@pytest.fixture
def hold(client, rf, db):
    """Hold a package for `client`'s session, as /hatch does for a visitor with no account."""

    def held():
        request = rf.post("/hatch")
        request.user, request.session = AnonymousUser(), client.session
        draft = drafts.hold(request, *package_files(license="MIT").values())
        request.session.save()
        return draft

    return held


def test_a_held_package_survives_signing_up(client, hold):
    draft = hold()
    client.post("/auth/signup", {"username": "ada", "email": "ada@example.com", "password1": PASSWORD})
    assert client.get("/submit").context["draft"] == draft
    client.post("/submit", {"draft": draft.key})
    assert Pet.objects.get().publisher.handle == "ada"
    assert client.get("/submit").context["errors"] == []


def test_a_draft_belongs_to_the_first_account_that_opens_it(hold, alice, bob):
    draft = hold()
    assert signed_in(alice).get(draft.get_absolute_url()).context["pet"].name == "Mochi"
    other = signed_in(bob)
    assert error_codes(other.post("/submit", {"draft": draft.key})) == ["draft-gone"]
    assert other.get(f"/submit/{draft.key}/animated.webp").status_code == 404
    assert other.get(f"/submit/{draft.key}/marked.webp").status_code == 404


def test_sending_a_draft_twice_publishes_once(hold, alice):
    key, artist = hold().key, signed_in(alice)
    assert artist.post("/submit", {"draft": key}).status_code == 302
    assert error_codes(artist.post("/submit", {"draft": key})) == ["draft-gone"]
    assert Pet.objects.count() == 1


def test_old_drafts_expire_and_are_deleted(hold, alice):
    old, fresh = hold(), hold()
    Draft.objects.filter(pk=old.pk).update(created_at=timezone.now() - drafts.LIFETIME - timedelta(seconds=1))
    assert error_codes(signed_in(alice).get(old.get_absolute_url())) == ["draft-gone"]
    tasks.delete_old_drafts()
    assert list(Draft.objects.all()) == [fresh]


def test_a_visitor_keeps_only_the_newest_drafts(hold, alice):
    artist = signed_in(alice)
    for _ in range(drafts.KEPT_PER_VISITOR + 2):
        newest = [hold(), post_files(artist, {"pet.json": b"{}"}).context["draft"]]
    assert Draft.objects.count() == 2 * drafts.KEPT_PER_VISITOR
    assert list(Draft.objects.order_by("pk"))[-2:] == newest


def test_holding_is_rate_limited(hold):
    for _ in range(drafts.UPLOADS.allowed):
        drafts.UPLOADS.spend("127.0.0.1")
    with pytest.raises(TooFast):
        hold()


def test_uploads_push_out_neither_a_hatched_pet_nor_another_pets_draft(client, hold, alice):
    hatched = hold()
    client.force_login(alice)
    client.get("/submit")
    other = post_files(client, {"pet.json": manifest("Other")}).context["draft"]
    key = ""
    for _ in range(drafts.KEPT_PER_VISITOR + 1):
        key = post_files(client, {"pet.json": b"{}"}, draft=key).context["draft"].key
    assert Draft.objects.filter(pk__in=[hatched.pk, other.pk]).count() == 2
    assert signed_in(alice).get("/submit").context["draft"] == hatched


def test_a_hatched_pet_that_was_corrected_and_sent_is_not_offered_again(client, hold, alice):
    key = hold().key
    client.force_login(alice)
    assert post_files(client, {"pet.json": manifest("Fixed")}, draft=key).status_code == 302
    assert client.get("/submit").context["draft"] is None


def declared(files):
    names = {"pet.json": "manifest_sha256", "spritesheet.webp": "spritesheet_sha256"}
    return {names[name]: sha256(data) for name, data in files.items()}


@pytest.mark.parametrize("cause", ["too large", "beside a good pet.json", "too many uploads"])
def test_a_refused_sheet_leaves_no_false_hash_on_the_draft(alice, cause):
    artist, good = signed_in(alice), package_files(license="MIT")
    key = post_files(artist, good, preview="1", **declared(good)).context["draft"].key
    files = {"spritesheet.webp": bytes(MAX_SHEET_BYTES + 1)}
    if cause == "beside a good pet.json":
        files["pet.json"] = manifest("Renamed")
    elif cause == "too many uploads":
        files = {"spritesheet.webp": sheet(1)}
        for _ in range(drafts.UPLOADS.allowed - 1):
            drafts.UPLOADS.spend(f"account {alice.pk}")

    refused = post_files(artist, files, draft=key, preview="1", **declared(good) | declared(files))

    assert error_codes(refused) == ["refused" if cause == "too many uploads" else "sheet-too-large"]
    assert refused.context["form"]["spritesheet_sha256"].value() == sha256(good["spritesheet.webp"])
    assert error_codes(artist.get(refused.context["address"])) == []


def sign_in_from(client, response, user):
    [back] = parse_qs(urlsplit(response.url).query)["next"]
    return client.post("/auth", {"login": user.email, "password": PASSWORD, "next": back}, follow=True)


@pytest.mark.parametrize(("files", "name"), [({}, "Mochi"), ({"pet.json": manifest("Fixed")}, "Fixed")])
def test_signing_in_again_returns_to_the_draft_with_what_was_sent_meanwhile(alice, files, name):
    artist = signed_in(alice)
    key = post_files(artist, package_files(), preview="1").context["draft"].key
    artist.logout()

    page = sign_in_from(artist, post_files(artist, files, draft=key, license="MIT", author="Ada"), alice)

    shown = page.context["pet"]
    assert (shown.name, shown.license, shown.author) == (name, "MIT", "Ada")
    assert not Pet.objects.exists()


def test_a_first_upload_waits_while_its_sender_signs_in(client, alice):
    page = sign_in_from(client, post_files(client, package_files(), license="MIT"), alice)
    assert (page.context["pet"].license, Draft.objects.get().owner) == ("MIT", alice)


def test_signing_in_as_somebody_else_does_not_open_the_draft(alice, bob):
    artist = signed_in(alice)
    key = post_files(artist, package_files(), preview="1").context["draft"].key
    artist.logout()
    assert error_codes(sign_in_from(artist, post_files(artist, {}, draft=key), bob)) == ["draft-gone"]


def test_an_abandoned_hatch_lends_its_name_to_no_other_sheet_and_can_be_left(alice):
    client = signed_in(alice)
    held = Draft.objects.create(owner=alice, held=True, manifest=manifest("Wick"), sheet=sheet())
    assert "Start over" in client.get("/submit").text
    assert client.get("/submit?draft=").context["draft"] is None
    page = post_files(client, {"other.webp": sheet(1)}, draft=held.key, preview=1)
    assert page.context["needs_name"]
    assert "Wick" not in page.text
