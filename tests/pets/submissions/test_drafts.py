from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from foundation.ratelimit import TooFast
from harness.factories import PASSWORD
from harness.packages import package_files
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
