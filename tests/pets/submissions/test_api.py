import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.closing import suspend
from harness.packages import package_files, package_zip
from pets.format import sha256
from pets.models import ApiToken, BlockedSheet, Pet
from pets.submissions import publishing, tokens
from tests.support.submitting import signed_in


def script_of(user):
    return Client(
        enforce_csrf_checks=True, headers={"Authorization": f"Bearer {tokens.issue(user, 'Script')}"}
    )


def form(seed=0, name="Mochi", *, zipped=False, keys=None, **fields):
    manifest, sheet = package_files(seed, name, **keys or {}).values()
    parts = {"package": package_zip(seed, name)} if zipped else {"manifest": manifest, "spritesheet": sheet}
    hashes = {"manifest_sha256": sha256(manifest), "spritesheet_sha256": sha256(sheet)}
    return {part: SimpleUploadedFile(part, data) for part, data in parts.items()} | hashes | fields


def codes(response):
    return [finding["code"] for finding in response.json()["errors"]]


@pytest.fixture
def script(alice):
    return script_of(alice)


@pytest.mark.parametrize("zipped", [False, True])
def test_a_token_publishes_a_pet(script, client, alice, zipped):
    response = script.post("/api/pets", form(zipped=zipped, license="cc by 4.0", author="Ada"))
    assert response.status_code == 201
    assert response.json() == {
        "pet": client.get("/api/pets").json()["pets"][0],
        "status": "published",
        "url": "http://testserver/pets/mochi",
        "warnings": [],
    }
    assert Pet.objects.values_list("publisher", "license", "author").get() == (alice.pk, "CC-BY-4.0", "Ada")


def test_an_unlicensed_pet_waits_and_its_warnings_come_back(script, client):
    reply = script.post("/api/pets", form(keys={"mood": "sleepy"})).json()
    assert reply["status"] == "pending_review"
    assert "mood" in reply["warnings"][0]["message"]
    assert client.get("/api/pets").json()["total"] == 0


def test_no_session_revoked_token_or_suspended_account_publishes(alice, bob, script):
    suspended = script_of(bob)
    suspend(bob)
    ApiToken.objects.filter(owner=alice).delete()
    for caller in (signed_in(alice), script, suspended, Client(headers={"Authorization": "Bearer é"})):
        refused = caller.post("/api/pets", form())
        assert (refused.status_code, refused["WWW-Authenticate"]) == (401, "Bearer")
        assert "/submissions/tokens" in refused.json()["error"]


def test_a_token_opens_no_page(script):
    assert script.get("/submissions").status_code == 302


def test_every_problem_comes_in_one_reply(script):
    refused = script.post("/api/pets", form(manifest_sha256="", spritesheet_sha256="0" * 64, license="GPL"))
    assert (refused.status_code, refused.json()["error"]) == (400, "The package has 3 problems.")
    assert codes(refused) == ["hash-mismatch", "license-unknown", "hash-missing"]


def test_a_sound_package_without_its_hashes_is_refused(script):
    refused = script.post("/api/pets", form(manifest_sha256=" ", spritesheet_sha256=""))
    assert (refused.status_code, codes(refused)) == (400, ["hash-missing"] * 2)


@pytest.mark.parametrize(
    "request_options",
    [
        {},
        {"data": {"name": "Mochi"}, "content_type": "application/json"},
        {"data": {"manifest": "{}", "spritesheet": "text"}},
        {"data": "--x\r\n", "content_type": "multipart/form-data"},
    ],
)
def test_a_request_without_files_gets_an_error_in_json(script, request_options):
    refused = script.post("/api/pets", **request_options)
    assert refused.status_code == 400
    assert refused.json()["error"]


def test_a_duplicate_is_linked_and_a_blocked_sheet_is_forbidden(script, bob):
    script_of(bob).post("/api/pets", form(name="Original", license="MIT"))
    again = script.post("/api/pets", form())
    assert (again.status_code, codes(again)) == (409, ["duplicate"])
    assert again.json()["url"] == "http://testserver/pets/original"
    BlockedSheet.objects.create(pixel_hash=Pet.objects.get().pixel_hash)
    assert script.post("/api/pets", form()).status_code == 403


def test_only_its_publisher_replaces_and_withdraws_a_pet(script, bob):
    script.post("/api/pets", form(license="MIT"))
    stranger = script_of(bob)
    assert stranger.post("/api/pets/mochi/replace", form(1)).status_code == 404
    assert stranger.post("/api/pets/mochi/withdraw").status_code == 404

    replaced = script.post("/api/pets/mochi/replace", form(1, "Mochi II", license="MIT"))
    assert (replaced.status_code, replaced.json()["pet"]["displayName"]) == (200, "Mochi II")
    assert [script.post("/api/pets/mochi/withdraw").json()["status"] for _ in range(2)] == ["withdrawn"] * 2
    assert Pet.objects.get().status == "withdrawn"


def test_a_replacement_may_be_the_manifest_alone_with_its_hash(script):
    script.post("/api/pets", form(license="MIT"))
    fixed = form(name="Fixed")
    del fixed["spritesheet"], fixed["spritesheet_sha256"]
    pet = script.post("/api/pets/mochi/replace", fixed).json()["pet"]
    assert (pet["displayName"], pet["license"]) == ("Fixed", "MIT")
    assert codes(script.post("/api/pets/mochi/replace", {"manifest": form()["manifest"]})) == ["hash-missing"]


def test_an_id_that_cannot_exist_is_not_found(script):
    assert script.post("/api/pets/a%00b/withdraw").status_code == 404


def test_the_limit_counts_against_the_account_not_the_token(script, alice):
    for _ in range(publishing.SUBMISSIONS.allowed - 1):
        publishing.SUBMISSIONS.spend(alice.pk)
    assert script.post("/api/pets", form()).status_code == 201
    refused = script_of(alice).post("/api/pets", form(1))
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 3600
